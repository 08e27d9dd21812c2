#pragma once

#include "core/analysis/bounce/Flight.h"
#include "core/analysis/climb/ClimbReview.h"
#include "core/analysis/spray/Spray.h"
#include "core/analysis/squad/SquadReview.h"
#include "core/files/text/Json.h"

// Results as the command line prints them and as an export lists them for the game's own tests.

namespace dryfire {

Json vectorToJson(const Vector &vector);
Json shotsToJson(const Spray &spray);
Json flightEndToJson(const Flight &flight);
Json flightToJson(const Scene &scene, const Flight &flight);
Json climbToJson(const Scene &scene, const ClimbReview &review);
Json placementToJson(const Spawner &spawner, const SquadPlacement &placement);

} // namespace dryfire

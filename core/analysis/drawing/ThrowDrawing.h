#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/bounce/Flight.h"

namespace dryfire {

// What is drawn around a launcher's own flight. These trace the level, so compute them with the flight.

/// The sight lines of the blast, and a sentence about the pawns that it reaches. It is empty without a blast radius.
DrawList drawBlast(const Scene &scene, const Flight &flight);
/// The flight's shadow on whatever is under it, which shows how high it is.
DrawList drawGroundShadow(const World &world, const Flight &flight);
/// The flights of the level's other launchers, thinly.
DrawList drawOtherThrows(const Scene &scene, AssetId except);

} // namespace dryfire

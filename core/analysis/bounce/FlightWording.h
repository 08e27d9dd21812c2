#pragma once

#include "core/analysis/bounce/Flight.h"

namespace dryfire {

/// The name that the command line reports, such as "at_rest".
std::string_view keyOf(FlightEnd end);
/// A word or two.
std::string_view labelOf(FlightEnd end);
std::string_view labelOf(BounceRules rules);

/// Why the flight ended, with the numbers that decided it.
std::string describeEnd(const Scene &scene, const Flight &flight);
/// Why a hit bounced or did not.
std::string describeHit(const Flight &flight, std::size_t index);
std::string describeDifference(const BounceReview &review);
/// The text is empty unless the flight has a bounce that game code might leak through.
std::string describeCorners(const Flight &flight);

/// The text is empty unless the launcher's projectile simulates physics.
std::string describePhysics(const Project &project, AssetId launcher);

} // namespace dryfire

#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/level/Level.h"

namespace dryfire {

namespace ink {

constexpr Colour invisibleWall{0x62, 0xa8, 0xb8};
constexpr Colour unresolved = warning;

} // namespace ink

FixedSolids drawBodies(const BodyGroup &group, double opacity);
/// An outline wherever collision is missing: of the part's bounds or, if those are not known, a small one at its pivot.
FixedSolids drawUnresolved(const Level &level);
/// The player starts and the legend of a level's map, and a warning if parts of it are missing.
DrawList describeMap(const Level &level);

/// What framing the part should show. It is empty if nobody knows where the part is.
Bounds boundsOf(const UnresolvedPart &part);

/// Gives a text such as "Kill volume".
std::string labelOf(ActorRole role);
/// A start without a team has the colour of any marker.
Colour colourOfTeam(const std::vector<std::string> &teams, const std::string &team);

} // namespace dryfire

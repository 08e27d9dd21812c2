#pragma once

#include "core/analysis/level/Player.h"

namespace dryfire {

/// Where a search sets out from.
struct StartingPoints
{
    std::vector<PlayerStart> starts;
    /// It says what stands in for the starts of a level that has none.
    std::string note = {};
};

StartingPoints startingPointsOf(const Scene &scene, const Player &player);

/// Where a player whose capsule is put at a point comes to stand. As in the engine, a capsule that overlaps something
/// is first moved to the nearest free spot, and then it falls.
std::optional<Footing> settle(const CollisionWorld &world, const Player &player, const Vector &centre);

} // namespace dryfire

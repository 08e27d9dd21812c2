#pragma once

#include "core/analysis/audit/Finding.h"

namespace dryfire {

/// Two starts whose players see each other as they spawn.
struct StartPair
{
    /// They count through the level's starts, and the first is the lower.
    std::array<std::size_t, 2> indices = {};
    std::array<PlayerStart, 2> starts;
    std::array<Vector, 2> feet;

    double distance() const { return (feet[1] - feet[0]).norm(); }
    bool areEnemies() const
    {
        return !starts[0].team.empty() && !starts[1].team.empty() && starts[0].team != starts[1].team;
    }
};

std::vector<StartPair> startsInSight(const Scene &scene, const Player &player);
/// Pairs of enemies whose lines lie close together are one finding, since one wall mends them.
std::vector<AuditFinding> findStartsInSight(const Scene &scene, const Player &player);

} // namespace dryfire

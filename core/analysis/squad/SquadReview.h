#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Squad.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

/// What one spawner did.
struct SquadRun
{
    AssetId spawner = AssetId::None;
    SquadRules rules = SquadRules::Classic;
    /// How many members of other squads stood in the level before it.
    std::size_t earlierMembers = 0;
    SquadPlacement placement;

    int wanted() const { return int(placement.members.size()) + placement.unplaced; }
};

/// Every spawner in the level, and one of them again under the other rules.
struct SquadReview
{
    /// The runs are in the order of spawning.
    std::vector<SquadRun> runs;
    std::size_t subject = 0;
    SquadRun other = {};

    const SquadRun &run() const { return runs[subject]; }
};

/// Sorts the spawners by their order setting, and then by name.
std::vector<const Spawner *> spawnOrder(const Project &project);
/// A group without a unit type has the default one.
UnitTypeData unitOf(const Project &project, const UnitGroup &group);
std::vector<SquadGroup> squadGroupsOf(const Project &project, const Spawner &spawner);
/// Every spawner of the scene's level under its own rules, in the order of spawning.
std::vector<SquadRun> spawnSquads(const Scene &scene);
/// Who stands in the level once these have spawned.
std::vector<SquadMember> membersOf(std::span<const SquadRun> runs);

SquadReview reviewSquads(const Scene &scene, const Spawner &subject);
/// This overload lets several subjects share what spawnSquads() gave.
SquadReview reviewSquads(const Scene &scene, const Spawner &subject, std::vector<SquadRun> runs);

} // namespace dryfire

#include "core/analysis/squad/SquadReview.h"

namespace dryfire {

std::vector<const Spawner *> spawnOrder(const Project &project)
{
    std::vector<const Spawner *> spawners = project.all<Spawner>();
    std::ranges::stable_sort(spawners, {}, [](const Spawner *spawner) { return spawner->order; });
    return spawners;
}

UnitTypeData unitOf(const Project &project, const UnitGroup &group)
{
    const UnitTypeData *unit = project.find<UnitType>(group.unit);
    return unit ? *unit : UnitTypeData();
}

std::vector<SquadGroup> squadGroupsOf(const Project &project, const Spawner &spawner)
{
    std::vector<SquadGroup> groups;
    groups.reserve(spawner.groups.size());
    for (const UnitGroup &group : spawner.groups)
        groups.push_back({unitOf(project, group).capsule, group.count});
    return groups;
}

SquadReview reviewSquads(const Scene &scene, const Spawner &subject)
{
    SquadReview review;
    std::vector<SquadMember> standing;
    for (const Spawner *spawner : spawnOrder(scene.project)) {
        const std::vector<SquadGroup> groups = squadGroupsOf(scene.project, *spawner);
        const auto spawn = [&](SquadRules rules) {
            SquadSettings settings = spawner->search;
            settings.rules = rules;
            return SquadRun{spawner->id, rules, standing.size(),
                            placeSquad(scene.world(), toVector(spawner->location), groups, settings, standing)};
        };
        if (spawner->id == subject.id) {
            review.subject = review.runs.size();
            review.other =
                spawn(spawner->search.rules == SquadRules::Classic ? SquadRules::Robust : SquadRules::Classic);
        }
        review.runs.push_back(spawn(spawner->search.rules));
        const std::vector<SquadMember> &members = review.runs.back().placement.members;
        standing.insert(standing.end(), members.begin(), members.end());
    }
    return review;
}

} // namespace dryfire

#include "core/analysis/squad/SquadReview.h"

namespace dryfire {

namespace {

SquadRun spawnSquad(const Scene &scene, const Spawner &spawner, SquadRules rules, std::span<const SquadMember> standing)
{
    SquadSettings settings = spawner.search;
    settings.rules = rules;
    return {spawner.id, rules, standing.size(),
            placeSquad(scene.worldFor(spawner), toVector(spawner.location), squadGroupsOf(scene.project, spawner),
                       settings, standing)};
}

} // namespace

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

std::vector<SquadRun> spawnSquads(const Scene &scene)
{
    std::vector<SquadRun> runs;
    for (const Spawner *spawner : spawnOrder(scene.project)) {
        if (spawner->level == scene.level->id)
            runs.push_back(spawnSquad(scene, *spawner, spawner->search.rules, membersOf(runs)));
    }
    return runs;
}

std::vector<SquadMember> membersOf(std::span<const SquadRun> runs)
{
    std::vector<SquadMember> members;
    for (const SquadRun &run : runs)
        members.insert(members.end(), run.placement.members.begin(), run.placement.members.end());
    return members;
}

SquadReview reviewSquads(const Scene &scene, const Spawner &subject)
{
    return reviewSquads(scene, subject, spawnSquads(scene));
}

SquadReview reviewSquads(const Scene &scene, const Spawner &subject, std::vector<SquadRun> runs)
{
    const auto index = std::size_t(std::ranges::find(runs, subject.id, &SquadRun::spawner) - runs.begin());
    const SquadRules otherRules =
        subject.search.rules == SquadRules::Classic ? SquadRules::Robust : SquadRules::Classic;
    SquadRun other = spawnSquad(scene, subject, otherRules, membersOf(std::span(runs).first(index)));
    return {std::move(runs), index, std::move(other)};
}

} // namespace dryfire

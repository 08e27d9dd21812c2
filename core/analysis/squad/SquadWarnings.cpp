#include "core/analysis/squad/SquadWarnings.h"

#include "core/analysis/Wording.h"
#include "core/analysis/level/Enclosure.h"
#include "core/mechanics/WalkingArea.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

namespace {

/// Finds the way of each group's members to their spawner.
class WaysHome
{
public:
    WaysHome(const World &world, const Spawner &spawner, const SquadPlacement &placement)
        : m_world(world)
        , m_spawner(spawner)
    {
        for (const SquadMember &member : placement.members)
            m_farthest = std::max(m_farthest, levelOffset(toVector(spawner.location), member.centre).norm());
    }

    /// Gives the ground that a member is stranded on, or nothing for one who is not.
    std::optional<ObjectId> strandedOn(const SquadMember &member)
    {
        constexpr double longestDetour = 1500;
        const Walker walker{member.capsule, m_spawner.search.stepHeight, m_spawner.search.maxSlope};
        const auto [entry, isNew] = m_areas.try_emplace(member.group);
        if (const auto origin = isNew
                ? standAt(m_world, walker, toVector(m_spawner.location), m_spawner.search.maxGroundDistance)
                : std::nullopt)
            entry->second.emplace(m_world, walker, *origin, m_farthest + longestDetour);
        const std::optional<Footing> footing =
            standAt(m_world, walker, member.centre - member.capsule.reach() * Vector::UnitZ(), walker.stepHeight);
        return entry->second && footing && !entry->second->contains(*footing) ? std::optional(footing->ground)
                                                                              : std::nullopt;
    }

private:
    const World &m_world;
    const Spawner &m_spawner;
    double m_farthest = 0;
    std::map<std::size_t, std::optional<WalkingArea>> m_areas;
};

} // namespace

std::vector<SquadWarning> squadWarnings(const Scene &scene, const SquadRun &run)
{
    const Spawner &spawner = *scene.project.find<Spawner>(run.spawner);
    const World world = scene.worldFor(spawner);
    // Where the level says where players start, it is known even of the spawner whether it is sealed in.
    std::vector<Vector> outside;
    std::ranges::transform(scene.starts(), std::back_inserter(outside), &PlayerStart::location);
    if (outside.empty())
        outside.emplace_back(toVector(spawner.location) + Vector::UnitZ());

    std::map<std::pair<IssueCode, ObjectId>, std::vector<Vector>> faults;
    WaysHome ways(world, spawner, run.placement);
    for (const SquadMember &member : run.placement.members) {
        if (const ObjectId mesh = sealingMeshOf(world.asShells(), member.centre, outside); mesh != ObjectId::None)
            faults[{IssueCode::SealedIn, mesh}].push_back(member.centre);
        else if (const std::optional<ObjectId> ground =
                     run.rules == SquadRules::Walkable ? std::nullopt : ways.strandedOn(member))
            faults[{IssueCode::CutOff, *ground}].push_back(member.centre);
    }

    std::vector<SquadWarning> warnings;
    for (const auto &[fault, members] : faults) {
        const auto &[code, object] = fault;
        const std::string who = fmt::format("{} of {}", counted(std::ssize(members), "member"), spawner.name);
        warnings.push_back({code, object, members,
                            code == IssueCode::SealedIn
                                ? fmt::format("{} would be sealed inside {}. Move the spawner, or use walkable rules.",
                                              who, scene.nameOf(object))
                                : fmt::format("{} would stand on {} with no way to walk to the spawner and back. Move "
                                              "the spawner, or use walkable rules.",
                                              who, scene.nameOf(object))});
    }
    return warnings;
}

} // namespace dryfire

#include "core/mechanics/Squad.h"

#include "core/mechanics/Angles.h"
#include "core/mechanics/ReachableCells.h"
#include "core/mechanics/WalkingArea.h"

#include <algorithm>

namespace dryfire {

namespace {

bool membersOverlap(const SquadMember &a, const SquadMember &b)
{
    Vector gap = a.centre - b.centre;
    gap.z() = std::max(0.0, std::abs(gap.z()) - a.capsule.halfAxis() - b.capsule.halfAxis());
    const double reach = a.capsule.radius + b.capsule.radius - overlapTolerance;
    return gap.squaredNorm() < reach * reach;
}

class SquadSearch
{
public:
    SquadSearch(const CollisionWorld &world, const SquadSettings &settings, std::span<const SquadMember> earlier)
        : m_world(world)
        , m_settings(settings)
        , m_standing(earlier.begin(), earlier.end())
    {
    }

    void placeGroup(const Vector &spawner, const SquadGroup &group, std::size_t index)
    {
        const bool isClassic = m_settings.rules == SquadRules::Classic;
        m_origin = isClassic && index > 0 ? cursor() : spawner;
        m_group = group;
        m_groupIndex = index;
        m_spiral = {};
        result.unplaced += group.count - (isClassic ? searchClassic() : searchRobust());
    }

    SquadPlacement result;

private:
    Vector cursor() const
    {
        return m_origin + cellSizeOf(m_group.capsule, m_settings) * Vector(m_spiral.cell().x, m_spiral.cell().y, 0);
    }

    /// Returns how many were placed, like the next.
    int searchClassic()
    {
        int placed = 0;
        bool hasGivenUp = false;
        for (int member = 0; member < m_group.count;) {
            SquadCell cell = traceGround();
            if (cell.ground.hit)
                standCapsule(cell, 0);
            if (hasGivenUp && cell.verdict == CellVerdict::Placed)
                cell.verdict = CellVerdict::GivenUp;
            record(cell);
            // The cursor stays, so the remaining members would all find the same.
            if (cell.verdict == CellVerdict::NoGround || cell.verdict == CellVerdict::GivenUp)
                break;
            m_spiral.step();
            if (cell.verdict == CellVerdict::Placed) {
                ++placed;
                ++member;
            } else if (m_spiral.steps() >= m_settings.maxSteps) {
                hasGivenUp = true;
                ++member;
            }
        }
        return placed;
    }

    int searchRobust()
    {
        // As under classic rules, the limit ends the search only at a cell that is refused.
        ReachableCells reachable(m_world, m_origin, cellSizeOf(m_group.capsule, m_settings),
                                 m_settings.maxSteps + m_group.count);
        std::optional<WalkingArea> area = m_settings.rules == SquadRules::Walkable ? walkingArea() : std::nullopt;
        int placed = 0;
        while (placed < m_group.count) {
            SquadCell cell = traceGround();
            if (m_settings.rules == SquadRules::Walkable)
                judgeByWalking(cell, area);
            else if (cell.ground.hit)
                judgeRobustly(cell, reachable);
            record(cell);
            m_spiral.step();
            if (cell.verdict == CellVerdict::Placed)
                ++placed;
            else if (m_spiral.steps() >= m_settings.maxSteps)
                break;
        }
        return placed;
    }

    void judgeRobustly(SquadCell &cell, ReachableCells &reachable) const
    {
        const Hit &ground = *cell.ground.hit;
        standCapsule(cell, ground.startsInside ? 0 : slopeLift(m_group.capsule.radius, ground.impactNormal));
        if (!ground.startsInside && ground.impactNormal.z() < std::cos(radians(m_settings.maxSlope)) - 1e-12) {
            cell.verdict = CellVerdict::TooSteep;
            cell.object = ground.object;
        } else if (cell.verdict == CellVerdict::Placed && !reachable.contains(m_spiral.cell())) {
            cell.verdict = CellVerdict::Unreachable;
            cell.object = reachable.barrierBefore(m_spiral.cell());
        }
    }

    Walker walker() const { return {m_group.capsule, m_settings.stepHeight, m_settings.maxSlope}; }

    /// Gives nothing where a member cannot stand under the spawner.
    std::optional<WalkingArea> walkingArea() const
    {
        constexpr double longestDetour = 500;
        const double spiral =
            std::sqrt((m_settings.maxSteps + m_group.count) / 2.0) * cellSizeOf(m_group.capsule, m_settings);
        const std::optional<Footing> origin = standAt(m_world, walker(), m_origin, m_settings.maxGroundDistance);
        return origin ? std::optional<WalkingArea>(std::in_place, m_world, walker(), *origin, spiral + longestDetour)
                      : std::nullopt;
    }

    void judgeByWalking(SquadCell &cell, std::optional<WalkingArea> &area) const
    {
        // Stairs may lead above the spawner's height, where the probe for the ground does not look.
        std::optional<Footing> footing = area ? area->straightTo(cursor()) : std::nullopt;
        if (footing && footing->feet.z() + 1 > cursor().z())
            cell.ground = probeLevel(m_world, footing->centre(),
                                     -(m_group.capsule.reach() + m_settings.maxGroundDistance) * Vector::UnitZ());
        if (!cell.ground.hit)
            return;
        const Hit &ground = *cell.ground.hit;
        if (!footing)
            footing = standAt(m_world, walker(), ground.impactPoint, m_settings.stepHeight);
        if (!footing || levelOffset(footing->feet, cursor()).norm() > overlapTolerance) {
            standCapsule(cell, 0);
            const bool isSteep =
                !ground.startsInside && ground.impactNormal.z() < std::cos(radians(m_settings.maxSlope));
            cell.object = isSteep || cell.object == ObjectId::None ? ground.object : cell.object;
            cell.verdict = isSteep ? CellVerdict::TooSteep : CellVerdict::BlockedByLevel;
            return;
        }
        standCapsule(cell, footing->centreHeight - m_group.capsule.reach() - ground.impactPoint.z());
        // A capsule that only hangs on an edge does not stand there.
        const bool overhangs =
            footing->feet.z() - ground.impactPoint.z() > m_settings.stepHeight + m_group.capsule.radius / 2;
        if (cell.verdict == CellVerdict::Placed && (overhangs || !area || !area->contains(*footing)))
            cell.verdict = CellVerdict::Unreachable;
    }

    SquadCell traceGround() const
    {
        return {m_groupIndex, m_spiral.steps(),
                probeLevel(m_world, cursor(), -m_settings.maxGroundDistance * Vector::UnitZ())};
    }

    void standCapsule(SquadCell &cell, double lift) const
    {
        cell.centre = cell.ground.hit->impactPoint + (m_group.capsule.reach() + lift) * Vector::UnitZ();
        if (const std::optional<Overlap> overlap = m_world.overlapCapsule(cell.centre, m_group.capsule, {})) {
            cell.verdict = CellVerdict::BlockedByLevel;
            cell.object = overlap->object;
            return;
        }
        const SquadMember candidate{cell.centre, m_group.capsule};
        const auto other = std::ranges::find_if(
            m_standing, [&](const SquadMember &member) { return membersOverlap(candidate, member); });
        cell.verdict = other == m_standing.end() ? CellVerdict::Placed : CellVerdict::BlockedByMember;
        cell.member = std::size_t(other - m_standing.begin());
    }

    void record(const SquadCell &cell)
    {
        result.cells.push_back(cell);
        if (cell.verdict == CellVerdict::Placed) {
            m_standing.push_back({cell.centre, m_group.capsule, m_groupIndex});
            result.members.push_back(m_standing.back());
        }
    }

    const CollisionWorld &m_world;
    const SquadSettings &m_settings;
    std::vector<SquadMember> m_standing;
    SquadGroup m_group;
    std::size_t m_groupIndex = 0;
    Vector m_origin = Vector::Zero();
    Spiral m_spiral;
};

} // namespace

SquadPlacement placeSquad(const CollisionWorld &world, const Vector &spawner, std::span<const SquadGroup> groups,
                          const SquadSettings &settings, std::span<const SquadMember> earlier)
{
    SquadSearch search(world, settings, earlier);
    for (std::size_t index = 0; index < groups.size(); ++index)
        search.placeGroup(spawner, groups[index], index);
    return std::move(search.result);
}

double yawOf(const SquadMember &member, const Vector &spawner, double spawnerYaw, const SquadSettings &settings)
{
    const Vector outward = levelOffset(spawner, member.centre);
    if (settings.facing == SquadFacing::Forward || outward.norm() < 1)
        return spawnerYaw;
    return rotatorFacing(settings.facing == SquadFacing::Outward ? outward : Vector(-outward)).yaw;
}

} // namespace dryfire

#include "core/analysis/audit/ClimbFaults.h"

#include "core/analysis/audit/Stretches.h"
#include "core/analysis/climb/ClimbWording.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

namespace {

/// The two sides of the deepest cover belong to one stretch.
constexpr double stretchGap = deepestCover + 20;

AuditFinding findingOf(IssueCode code, const std::vector<FaultSample> &stretch, const Reach &reach, Reach::Index place)
{
    AuditFinding finding = findingAt(code, reach, place);
    std::ranges::transform(stretch, std::back_inserter(finding.stretch), &FaultSample::point);
    finding.weight = double(stretch.size());
    return finding;
}

void standAs(AuditFinding &finding, const Climber &climber, const ClimbSettings &settings)
{
    finding.position = climber.centre - (settings.capsule.reach() + settings.floorGap) * Vector::UnitZ();
    finding.yaw = rotatorFacing(climber.forward).yaw;
}

/// Decides whether an obstacle is cover, a step or a wall, by where the player can walk around it.
class ObstacleJudge
{
public:
    explicit ObstacleJudge(const Reach &reach)
        : m_reach(reach)
        , m_floors(reach.places.size())
    {
        for (const Reach::Move &move : reach.moves) {
            if (move.kind == MoveKind::Walk && move.arrives())
                m_floors.join(move.from, move.to);
        }
    }

    /// Cover has reachable floor behind it.
    bool isCover(const Reach::Edge &edge)
    {
        const std::optional<Vector> &floor = edge.trial->obstacle.floorBehind;
        const Reach::Index place = floor ? m_reach.placeNear(*floor) : Reach::nowhere;
        return place != Reach::nowhere && !m_reach.places[place].isOutside && !isSideOfStairs(edge);
    }

    /// A top that slopes along the wall, and that one can walk onto, is floor and not an obstacle.
    bool isSideOfStairs(const Reach::Edge &edge)
    {
        const Obstacle &obstacle = edge.trial->obstacle;
        if (!obstacle.slopesAlongWall)
            return false;
        const Reach::Index top = m_reach.placeNear(edge.foot() + m_reach.walker.stride() / 2 * edge.across
                                                   + obstacle.height * Vector::UnitZ());
        return top != Reach::nowhere && m_floors.rootOf(top) == m_floors.rootOf(edge.place);
    }

private:
    const Reach &m_reach;
    DisjointSets m_floors;
};

std::string remedyFor(ClimbWarningCode code)
{
    return std::array{"Clear the way, or change the obstacle's height so that it cannot be vaulted.",
                      "Make room there, or move the obstacle.",
                      "Have the game's vault ignore a hit that starts inside something.",
                      "Flatten the ground there, or move the obstacle."}[std::size_t(code)];
}

void findBadCover(const Scene &scene, const Reach &reach, ObstacleJudge &judge, std::vector<AuditFinding> &findings)
{
    const World world = scene.world();
    std::vector<FaultSample> samples;
    for (std::size_t index = 0; index < reach.edges.size(); ++index) {
        const Reach::Edge &edge = reach.edges[index];
        if (edge.kind == FloorEdge::Kind::Wall && !edge.trial->isVaulted && edge.trial->squarely
            && !reach.places[edge.place].isOutside && judge.isCover(edge))
            samples.push_back({edge.foot(), int(edge.object), index});
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const Reach::Edge &edge = reach.edges[stretch.front().source];
        const Climber climber = edge.trial->squarely.value_or(Climber());
        const ClimbReview review = reviewClimb(world, climber, reach.player.settings);
        AuditFinding finding = findingOf(IssueCode::CoverNotVaultable, stretch, reach, edge.place);
        standAs(finding, climber, reach.player.settings);
        finding.title = finding.object = scene.nameOf(edge.object);
        finding.message = describeVerdict(scene, review, ClimbCheck::Vault)
            + (review.vault.start ? " Give the vault somewhere to land."
                                  : " Bring its top within the probe's reach, and leave room for the run-up.");
        findings.push_back(std::move(finding));
    }
}

void findClimbWarnings(const Scene &scene, const Reach &reach, ObstacleJudge &judge,
                       std::vector<AuditFinding> &findings)
{
    const World world = scene.world();
    const ClimbSettingsData &settings = reach.player.settings;
    std::vector<std::pair<const Reach::Edge *, const WarnedClimb *>> warned;
    std::vector<FaultSample> samples;
    for (const Reach::Edge &edge : reach.edges) {
        if (edge.trial->warned.empty() || reach.places[edge.place].isOutside || judge.isSideOfStairs(edge))
            continue;
        for (const WarnedClimb &climb : edge.trial->warned) {
            samples.push_back({edge.foot(), 16 * std::int64_t(edge.object) + int(climb.warning.code), warned.size()});
            warned.emplace_back(&edge, &climb);
        }
    }
    std::vector<std::vector<FaultSample>> stretches = joinIntoStretches(samples, stretchGap);
    // A probe that starts inside a wall is one fault of the rule, however many walls there are.
    const auto inWalls = std::ranges::stable_partition(stretches, [&](const std::vector<FaultSample> &stretch) {
        return warned[stretch.front().source].second->warning.code != ClimbWarningCode::StartsInside;
    });
    const std::size_t wallCount = inWalls.size();
    if (wallCount > 1)
        stretches.erase(inWalls.begin() + 1, inWalls.end());
    for (const std::vector<FaultSample> &stretch : stretches) {
        const auto &[edge, climb] = warned[stretch.front().source];
        const auto &[climber, warning] = *climb;
        AuditFinding finding = findingOf(codeOf(warning.code), stretch, reach, edge->place);
        standAs(finding, climber, settings);
        finding.title = finding.object = scene.nameOf(edge->object);
        finding.message = fmt::format("At {}: {} {}", finding.object,
                                      describeWarning(scene, reviewClimb(world, climber, settings), warning),
                                      remedyFor(warning.code));
        if (warning.code == ClimbWarningCode::StartsInside && wallCount > 1) {
            finding.title = fmt::format("{} walls, such as {}", wallCount, finding.object);
            finding.message += fmt::format(" The same holds at {} walls in all.", wallCount);
        }
        findings.push_back(std::move(finding));
    }
}

} // namespace

std::vector<AuditFinding> findClimbFaults(const Scene &scene, const Reach &reach)
{
    std::vector<AuditFinding> findings;
    if (reach.player.settings.vault.isEnabled || reach.player.settings.climbsWalls) {
        ObstacleJudge judge(reach);
        findBadCover(scene, reach, judge, findings);
        findClimbWarnings(scene, reach, judge, findings);
    }
    return findings;
}

} // namespace dryfire

#include "core/analysis/audit/FloorFindings.h"

#include "core/analysis/Wording.h"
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
    AuditFinding finding{.code = code, .position = reach.places[place].footing.feet};
    std::ranges::transform(stretch, std::back_inserter(finding.stretch), &FaultSample::point);
    const std::vector<Reach::Move> moves = reach.routeTo(place);
    finding.route.push_back({reach.places[moves.empty() ? place : moves.front().from].footing.feet});
    for (const Reach::Move &move : moves)
        finding.route.push_back({reach.places[move.to].footing.feet, move.kind});
    return finding;
}

void standAs(AuditFinding &finding, const Climber &climber, const ClimbSettings &settings)
{
    finding.position = climber.centre - (settings.capsule.reach() + settings.floorGap) * Vector::UnitZ();
    finding.yaw = rotatorFacing(climber.forward).yaw;
}

ObjectId objectCrossedBy(const Reach &reach, const Reach::Move &move)
{
    return move.edge == Reach::nowhere ? reach.places[move.from].footing.ground : reach.edges[move.edge].object;
}

std::string describeWayOut(MoveKind kind, const std::string &object)
{
    constexpr std::array sentences{
        "A player can walk out of the play area on {}. Close the gap, or widen the play area.",
        "A player can drop out of the play area from {}. Put a barrier along the edge.",
        "A player can jump out of the play area at {}. Raise it, or put a barrier on it.",
        "A player can vault out of the play area at {}. Raise it above the start probe, or leave nothing to land on "
        "behind it.",
        "A player can climb out of the play area on {}. Put a barrier on its top.",
        "A player can fall off the level from {}. Put a barrier along the edge."};
    return fmt::format(fmt::runtime(sentences[std::size_t(kind)]), object);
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
            if (move.kind == MoveKind::Walk)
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

void findBadCover(const Scene &scene, ObstacleJudge &judge, Audit &audit)
{
    const Reach &reach = audit.reach;
    const World world = scene.world();
    std::vector<FaultSample> samples;
    for (std::size_t index = 0; index < reach.edges.size(); ++index) {
        const Reach::Edge &edge = reach.edges[index];
        if (edge.kind == FloorEdge::Kind::Wall && !edge.trial->isVaulted && edge.trial->squarely && judge.isCover(edge))
            samples.push_back({edge.foot(), int(edge.object), index});
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const Reach::Edge &edge = reach.edges[stretch.front().source];
        const Climber climber = edge.trial->squarely.value_or(Climber());
        const ClimbReview review = reviewClimb(world, climber, audit.reach.player.settings);
        AuditFinding finding = findingOf(IssueCode::CoverNotVaultable, stretch, reach, edge.place);
        standAs(finding, climber, audit.reach.player.settings);
        finding.object = scene.nameOf(edge.object);
        finding.message = describeVerdict(scene, review, ClimbCheck::Vault)
            + (review.vault.start ? " Give the vault somewhere to land."
                                  : " Bring its top within the probe's reach, and leave room for the run-up.");
        audit.findings.push_back(std::move(finding));
    }
}

void findClimbWarnings(const Scene &scene, ObstacleJudge &judge, Audit &audit)
{
    const Reach &reach = audit.reach;
    const World world = scene.world();
    const ClimbSettingsData &settings = audit.reach.player.settings;
    std::vector<std::pair<const Reach::Edge *, const WarnedClimb *>> warned;
    std::vector<FaultSample> samples;
    for (const Reach::Edge &edge : reach.edges) {
        if (edge.trial->warned.empty() || judge.isSideOfStairs(edge))
            continue;
        for (const WarnedClimb &climb : edge.trial->warned) {
            samples.push_back({edge.foot(), 16 * std::int64_t(edge.object) + int(climb.warning.code), warned.size()});
            warned.emplace_back(&edge, &climb);
        }
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const auto &[edge, climb] = warned[stretch.front().source];
        const auto &[climber, warning] = *climb;
        AuditFinding finding = findingOf(codeOf(warning.code), stretch, reach, edge->place);
        standAs(finding, climber, settings);
        finding.object = scene.nameOf(edge->object);
        finding.message = fmt::format("At {}: {} {}", finding.object,
                                      describeWarning(scene, reviewClimb(world, climber, settings), warning),
                                      remedyFor(warning.code));
        audit.findings.push_back(std::move(finding));
    }
}

} // namespace

void findWaysOut(const Scene &scene, Audit &audit)
{
    const Reach &reach = audit.reach;
    std::vector<FaultSample> samples;
    for (std::size_t index = 0; index < reach.moves.size(); ++index) {
        const Reach::Move &move = reach.moves[index];
        if (move.kind == MoveKind::Fall || reach.places[move.to].isOutside)
            samples.push_back({reach.places[move.from].footing.feet, int(objectCrossedBy(reach, move)), index});
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const Reach::Move &move = reach.moves[stretch.front().source];
        AuditFinding finding = findingOf(IssueCode::LeavesPlayArea, stretch, reach, move.from);
        const Vector end = move.kind == MoveKind::Fall ? Vector(finding.position - 300 * Vector::UnitZ())
                                                       : reach.places[move.to].footing.feet;
        finding.yaw = rotatorFacing(move.edge == Reach::nowhere
                                        ? Vector(levelOffset(finding.position, end) + 1e-9 * Vector::UnitX())
                                        : reach.edges[move.edge].across)
                          .yaw;
        for (const Crossing &crossing :
             move.edge == Reach::nowhere ? std::vector<Crossing>() : reach.edges[move.edge].trial->crossings) {
            if (crossing.kind == move.kind && reach.placeAt(crossing.landing.feet) == move.to)
                finding.position = crossing.from;
        }
        finding.route.insert(finding.route.end(), {{finding.position}, {end, move.kind}});
        finding.object = scene.nameOf(objectCrossedBy(reach, move));
        finding.message = describeWayOut(move.kind, finding.object);
        audit.findings.push_back(std::move(finding));
    }
}

void findTraps(const Scene &scene, Audit &audit)
{
    const Reach &reach = audit.reach;
    // The moves that end at one place form a chain, from `lastInto` through `previous`.
    std::vector<Reach::Index> lastInto(reach.places.size(), Reach::nowhere);
    std::vector<Reach::Index> previous(reach.moves.size());
    for (Reach::Index move = 0; move < reach.moves.size(); ++move) {
        if (const Reach::Index to = reach.moves[move].to; to != Reach::nowhere)
            previous[move] = std::exchange(lastInto[to], move);
    }
    // Where a way out of the play area leads is not known, and it is reported as such.
    std::vector<Reach::Index> open;
    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        if (place < reach.startCount || reach.places[place].isOutside)
            open.push_back(place);
    }
    audit.isTrapped.assign(reach.places.size(), true);
    while (!open.empty()) {
        const Reach::Index place = open.back();
        open.pop_back();
        for (Reach::Index move = audit.isTrapped[place] ? lastInto[place] : Reach::nowhere; move != Reach::nowhere;
             move = previous[move])
            open.push_back(reach.moves[move].from);
        audit.isTrapped[place] = false;
    }

    DisjointSets traps(reach.places.size());
    for (const Reach::Move &move : reach.moves) {
        if (move.to != Reach::nowhere && audit.isTrapped[move.from])
            traps.join(move.from, move.to);
    }
    std::map<std::size_t, std::vector<FaultSample>> floors;
    for (std::size_t place = 0; place < reach.places.size(); ++place) {
        if (audit.isTrapped[place])
            floors[traps.rootOf(place)].push_back({reach.places[place].footing.feet, 0, place});
    }
    for (const auto &[entrance, floor] : floors) {
        AuditFinding finding = findingOf(IssueCode::Trap, floor, reach, Reach::Index(entrance));
        const RoutePoint &before = finding.route[finding.route.size() - 2];
        const double depth = before.feet.z() - finding.position.z();
        finding.object = scene.nameOf(reach.places[entrance].footing.ground);
        finding.message =
            fmt::format("A player who {} onto {} cannot get back to any start, from {} m² of floor. Add a way back, or "
                        "close the way in.",
                        finding.route.back().move == MoveKind::Vault ? "vaults"
                            : depth >= 1                             ? fmt::format("goes {:.0f} cm down", depth)
                                                                     : "gets",
                        finding.object, rounded(double(floor.size()) * std::pow(reach.walker.stride() / 100, 2)));
        audit.findings.push_back(std::move(finding));
    }
}

void findClimbFaults(const Scene &scene, Audit &audit)
{
    ObstacleJudge judge(audit.reach);
    findBadCover(scene, judge, audit);
    findClimbWarnings(scene, judge, audit);
}

} // namespace dryfire

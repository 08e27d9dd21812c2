#include "core/analysis/audit/FloorFindings.h"

#include "core/analysis/Wording.h"
#include "core/analysis/audit/Stretches.h"
#include "core/analysis/climb/ClimbWording.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr double lowestCover = 50;
constexpr double highestCover = 196;
constexpr double deepestCover = 200;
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

/// Measures the obstacle at a wall, and says whether it is cover with reachable floor behind it.
class CoverGauge
{
public:
    CoverGauge(const World &world, const Reach &reach)
        : m_world(world)
        , m_reach(reach)
        , m_floors(reach.places.size())
    {
        for (const Reach::Move &move : reach.moves) {
            if (move.kind == MoveKind::Walk)
                m_floors.join(move.from, move.to);
        }
    }

    bool isCover(const Reach::Edge &edge)
    {
        const Vector front(edge.point.x(), edge.point.y(), edge.footing.feet.z());
        const double height = heightAt(front + 2 * edge.across);
        if (height < lowestCover || height > highestCover
            || probeLevel(m_world, front + (height + 2) * Vector::UnitZ() - 5 * edge.across, 7 * edge.across).hit
            || isSideOfStairs(edge))
            return false;
        constexpr int stride = 4;
        for (int depth = 2 + stride; depth <= deepestCover + stride; depth += stride) {
            if (heightAt(front + depth * edge.across) >= lowestCover - stride)
                continue;
            const Vector behind = front + (depth + m_reach.walker.capsule.radius + 2) * edge.across;
            const std::optional<Hit> floor = probeLevel(m_world, behind + lowestCover * Vector::UnitZ(),
                                                        -(lowestCover + highestCover) * Vector::UnitZ())
                                                 .hit;
            const Reach::Index place =
                floor && !floor->startsInside ? m_reach.placeNear(floor->impactPoint) : Reach::nowhere;
            return place != Reach::nowhere && !m_reach.places[place].isOutside;
        }
        return false;
    }

    /// A top that slopes along the wall, and that one can walk onto, is floor and not an obstacle.
    bool isSideOfStairs(const Reach::Edge &edge)
    {
        const Vector front(edge.point.x(), edge.point.y(), edge.footing.feet.z());
        const double height = heightAt(front + 2 * edge.across);
        const Reach::Index top =
            m_reach.placeNear(front + m_reach.walker.stride() / 2 * edge.across + height * Vector::UnitZ());
        const Vector along = 60 * cross(edge.across, Vector::UnitZ());
        const auto differs = [&](const Vector &side) {
            const double other = heightAt(front + 2 * edge.across + side);
            return other > 1 && std::abs(other - height) > 3;
        };
        return top != Reach::nowhere && m_floors.rootOf(top) == m_floors.rootOf(edge.place)
            && (differs(along) || differs(-along));
    }

private:
    double heightAt(const Vector &floor) const
    {
        const std::optional<Hit> top =
            probeLevel(m_world, floor + (highestCover + 1) * Vector::UnitZ(), -(highestCover + 1) * Vector::UnitZ())
                .hit;
        return top ? top->impactPoint.z() - floor.z() : 0;
    }

    const World &m_world;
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
             move.edge == Reach::nowhere ? std::vector<Crossing>() : reach.edges[move.edge].trial.crossings) {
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
    std::vector<std::vector<Reach::Index>> comesFrom(reach.places.size());
    for (const Reach::Move &move : reach.moves) {
        if (move.to != Reach::nowhere)
            comesFrom[move.to].push_back(move.from);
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
        if (audit.isTrapped[place])
            open.insert(open.end(), comesFrom[place].begin(), comesFrom[place].end());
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

void findBadCover(const Scene &scene, Audit &audit)
{
    const Reach &reach = audit.reach;
    const World world = scene.world();
    CoverGauge gauge(world, reach);
    std::vector<FaultSample> samples;
    for (std::size_t index = 0; index < reach.edges.size(); ++index) {
        const Reach::Edge &edge = reach.edges[index];
        if (edge.kind == FloorEdge::Kind::Wall && !edge.trial.isVaulted && edge.trial.squarely && gauge.isCover(edge))
            samples.push_back({{edge.point.x(), edge.point.y(), edge.footing.feet.z()}, int(edge.object), index});
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const Reach::Edge &edge = reach.edges[stretch.front().source];
        const Climber climber = edge.trial.squarely.value_or(Climber());
        const ClimbReview review = reviewClimb(world, climber, audit.player.settings);
        AuditFinding finding = findingOf(IssueCode::CoverNotVaultable, stretch, reach, edge.place);
        standAs(finding, climber, audit.player.settings);
        finding.object = scene.nameOf(edge.object);
        finding.message = describeVerdict(scene, review, ClimbCheck::Vault)
            + (review.vault.start ? " Give the vault somewhere to land."
                                  : " Bring its top within the probe's reach, and leave room for the run-up.");
        audit.findings.push_back(std::move(finding));
    }
}

void findClimbWarnings(const Scene &scene, Audit &audit)
{
    const Reach &reach = audit.reach;
    const World world = scene.world();
    const ClimbProfileData &settings = audit.player.settings;
    struct Warned
    {
        const Reach::Edge *edge;
        const Climber *climber;
        ClimbWarning warning;
    };
    CoverGauge gauge(world, reach);
    std::vector<Warned> warned;
    std::vector<FaultSample> samples;
    for (const Reach::Edge &edge : reach.edges) {
        if (edge.trial.warned.empty() || (edge.kind == FloorEdge::Kind::Wall && gauge.isSideOfStairs(edge)))
            continue;
        for (const Climber &climber : edge.trial.warned) {
            const ClimbCheck tried = climber.velocity.isZero() ? ClimbCheck::Vault : ClimbCheck::ReachedLedge;
            for (const ClimbWarning &warning : reviewClimb(world, climber, settings, settings.maxSlope).warnings) {
                if (warning.check != tried)
                    continue;
                samples.push_back({{edge.point.x(), edge.point.y(), edge.footing.feet.z()},
                                   16 * std::int64_t(edge.object) + int(warning.code),
                                   warned.size()});
                warned.push_back({&edge, &climber, warning});
            }
        }
    }
    for (const std::vector<FaultSample> &stretch : joinIntoStretches(samples, stretchGap)) {
        const auto &[edge, climber, warning] = warned[stretch.front().source];
        AuditFinding finding = findingOf(codeOf(warning.code), stretch, reach, edge->place);
        standAs(finding, *climber, settings);
        finding.object = scene.nameOf(edge->object);
        finding.message = fmt::format("At {}: {} {}", finding.object,
                                      describeWarning(scene, reviewClimb(world, *climber, settings), warning),
                                      remedyFor(warning.code));
        audit.findings.push_back(std::move(finding));
    }
}

} // namespace dryfire

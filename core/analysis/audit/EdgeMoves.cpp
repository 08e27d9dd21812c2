#include "core/analysis/audit/EdgeMoves.h"

#include "core/analysis/level/Enclosure.h"

namespace dryfire {

namespace {

/// The start probe is aimed this many centimetres behind a wall's face, so that it lands on the thinnest of them.
constexpr double leastInset = 2;

double startDistanceOf(const VaultSettings &vault)
{
    return vault.spacing * (vault.startProbe + 1);
}

bool hitsAtStartHeight(const CollisionWorld &world, const ClimbSettings &settings, const Vector &centre)
{
    return settings.vault.isEnabled
        && probeLevel(world, centre + settings.vault.height * Vector::UnitZ(),
                      -settings.vault.depthStep * (settings.vault.startProbe + 1) * Vector::UnitZ())
               .hit;
}

std::vector<WarnedClimb> warningsOf(const Climber &climber, const ClimbReview &review, ClimbCheck check)
{
    std::vector<WarnedClimb> warned;
    for (const ClimbWarning &warning : review.warnings) {
        if (warning.check == check)
            warned.push_back({climber, warning});
    }
    return warned;
}

class EdgeTrier
{
public:
    EdgeTrier(const CollisionWorld &world, const CollisionWorld &shells, const Player &player, const FloorEdge &edge)
        : m_world(world)
        , m_shells(shells)
        , m_settings(player.settings)
        , m_walker(player.walker())
        , m_edge(edge)
    {
    }

    EdgeTrial run()
    {
        if (m_edge.kind == FloorEdge::Kind::Wall) {
            jumpTo(m_edge.point + leastInset * m_edge.across);
            climb();
        }
        if (m_edge.kind == FloorEdge::Kind::Brink)
            jumpGap();
        vault();
        if (m_edge.kind == FloorEdge::Kind::Wall
            && ((!m_trial.isVaulted && m_trial.squarely) || !m_trial.warned.empty()))
            m_trial.obstacle = measureObstacle(m_world, m_walker.capsule, m_edge.foot(), m_edge.across);
        return std::move(m_trial);
    }

private:
    /// The game stands a character on the ground under its centre, and that is how a finding is confirmed.
    std::optional<Climber> climberAt(const Footing &footing) const
    {
        const std::optional<Hit> ground =
            probeLevel(m_world, footing.centre(), -(m_walker.capsule.reach() + m_walker.stepHeight) * Vector::UnitZ())
                .hit;
        if (!ground || ground->startsInside)
            return {};
        const Vector centre = standingCentre(*ground, m_settings);
        return m_world.overlapCapsule(centre, m_walker.capsule, levelOnly)
            ? std::nullopt
            : std::optional(Climber{centre, m_edge.across});
    }

    void land(MoveKind kind, const Vector &from, const Hit &ground)
    {
        constexpr double longestSlide = 300;
        const std::optional<Footing> landing =
            ground.startsInside ? std::nullopt : standAt(m_world, m_walker, ground.impactPoint, longestSlide);
        if (landing
            && sealingMeshOf(m_shells, landing->centre(), std::array{m_edge.footing.centre()}) == ObjectId::None)
            m_trial.crossings.push_back({kind, from, *landing});
    }

    /// Jumps onto whatever is at a point, if the way up and across is free.
    bool jumpTo(const Vector &point)
    {
        const Footing &from = m_edge.footing;
        const double height = m_settings.jumpHeight;
        const std::optional<Hit> top = probeLevel(m_world, {point.x(), point.y(), from.feet.z() + height + 0.1},
                                                  -2 * std::max(height, m_settings.jumpLength) * Vector::UnitZ())
                                           .hit;
        if (!top || top->startsInside
            || (m_edge.kind == FloorEdge::Kind::Wall && top->impactPoint.z() <= from.feet.z()))
            return false;
        const std::optional<Footing> landing = standAt(
            m_world,
            {m_walker.capsule, std::min(m_walker.stepHeight, from.feet.z() + height + 0.1 - top->impactPoint.z()),
             m_walker.maxSlope},
            top->impactPoint, 1);
        if (!landing)
            return false;
        const Vector apex(from.feet.x(), from.feet.y(), std::max(landing->centreHeight, from.centreHeight) + 1);
        if (m_world.overlapCapsule(apex, m_walker.capsule, levelOnly)
            || m_world.sweepSphere(apex, apex + levelOffset(apex, landing->feet), m_walker.capsule.radius - 1,
                                   levelOnly))
            return false;
        m_trial.crossings.push_back({MoveKind::Jump, from.feet, *landing});
        return true;
    }

    void jumpGap()
    {
        const int tries = int(std::ceil(m_settings.jumpLength / m_walker.stride()));
        for (int index = tries; index > 0; --index)
            jumpTo(m_edge.point + (m_settings.jumpLength * index / tries + 0.5) * m_edge.across);
    }

    void climb()
    {
        constexpr double highestClimb = 10'000;
        constexpr double rise = 20;
        Climber climber{m_edge.footing.centre(), m_edge.across, Vector::UnitZ(),
                        (m_settings.reachedLedge.minClimbSpeed + 1) * Vector::UnitZ()};
        for (int step = 0; m_settings.climbsWalls && step * rise < highestClimb; ++step) {
            climber.centre.z() += rise;
            if (m_world.overlapCapsule(climber.centre, m_walker.capsule, levelOnly)
                || !probeLevel(m_world, climber.centre, 2 * m_walker.capsule.radius * m_edge.across).hit)
                return;
            if (!checkReachedLedge(m_world, climber, m_settings).passes)
                continue;
            const ClimbReview review = reviewClimb(m_world, climber, m_settings, m_settings.maxSlope);
            m_trial.warned = warningsOf(climber, review, ClimbCheck::ReachedLedge);
            land(MoveKind::Climb, m_edge.footing.feet, *review.reachedLedge.top->hit);
            return;
        }
    }

    /// The places from which the start probe lands at different depths behind a wall's face.
    std::vector<Footing> runUps() const
    {
        if (m_edge.kind != FloorEdge::Kind::Wall)
            return {m_edge.footing};
        const double farthest = startDistanceOf(m_settings.vault) - leastInset;
        const double nearest = levelOffset(m_edge.footing.feet, m_edge.point).norm();
        std::vector<Footing> places;
        WalkResult walk{WalkEnd::Arrived, m_edge.footing};
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            walk = walkTowards(m_world, m_walker, walk.last,
                               m_edge.point - std::lerp(nearest, std::max(nearest, farthest), share) * m_edge.across);
            if (walk.end != WalkEnd::Arrived)
                break;
            places.insert(places.begin(), walk.last);
        }
        return places;
    }

    void vault()
    {
        bool isClean = false;
        std::vector<WarnedClimb> firstWarned;
        for (const Footing &place : m_settings.vault.isEnabled ? runUps() : std::vector<Footing>()) {
            const std::optional<Climber> climber = climberAt(place);
            if (!m_trial.squarely)
                m_trial.squarely = climber;
            if (!climber
                || !hitsAtStartHeight(m_world, m_settings,
                                      climber->centre + startDistanceOf(m_settings.vault) * m_edge.across))
                continue;
            const ClimbReview review = reviewClimb(m_world, *climber, m_settings, m_settings.maxSlope);
            if (!review.vault.passes)
                continue;
            m_trial.isVaulted = true;
            std::vector<WarnedClimb> warned = warningsOf(*climber, review, ClimbCheck::Vault);
            isClean = isClean || warned.empty();
            if (firstWarned.empty())
                firstWarned = std::move(warned);
            land(MoveKind::Vault, place.feet, *review.vault.land);
        }
        if (!isClean)
            m_trial.warned.insert(m_trial.warned.end(), firstWarned.begin(), firstWarned.end());
    }

    const CollisionWorld &m_world;
    const CollisionWorld &m_shells;
    const ClimbSettingsData &m_settings;
    Walker m_walker;
    const FloorEdge &m_edge;
    EdgeTrial m_trial;
};

} // namespace

std::optional<FloorEdge> edgeOf(const CollisionWorld &world, const WalkResult &walk)
{
    const Footing &last = walk.last;
    if (walk.end == WalkEnd::Dropped || walk.end == WalkEnd::Fell) {
        const Vector outward = levelOffset(last.contact, last.feet);
        return outward.norm() > 1
            ? std::optional(FloorEdge{FloorEdge::Kind::Brink, last, last.contact, outward.normalized(), last.ground})
            : std::nullopt;
    }
    if (walk.end != WalkEnd::Blocked)
        return {};
    // The face gives the direction. The capsule may have touched its upper or its lower rim.
    const Vector towards = levelOffset(last.feet, walk.obstacle);
    for (const double shift : {-1.0, 1.0, 0.0}) {
        const Vector eye(last.feet.x(), last.feet.y(), walk.obstacle.z() + shift);
        const std::optional<Hit> face = probeLevel(world, eye, 1.5 * towards).hit;
        const Vector across = face ? levelOffset(face->impactNormal, Vector::Zero()).normalized() : Vector::Zero();
        if (const std::optional<Hit> square =
                across.isZero() ? std::nullopt : probeLevel(world, eye, 1.5 * towards.norm() * across).hit;
            square && !square->startsInside)
            return FloorEdge{FloorEdge::Kind::Wall, last, square->impactPoint, across, square->object};
    }
    return {};
}

std::vector<FloorEdge> ceilingEdgesAt(const CollisionWorld &world, const Player &player, const Footing &footing)
{
    std::vector<FloorEdge> edges;
    const VaultSettings &vault = player.settings.vault;
    const Vector top = footing.centre() + (player.settings.floorGap + vault.height) * Vector::UnitZ();
    if (const std::optional<Hit> ceiling = vault.isEnabled && vault.height > 0
            ? probeLevel(world, top, -vault.height * Vector::UnitZ()).hit
            : std::nullopt) {
        for (const double yaw : {0, 90, 180, 270})
            edges.push_back(
                {FloorEdge::Kind::LowCeiling, footing, footing.feet, axesOf({0, yaw, 0}).col(0), ceiling->object});
    }
    return edges;
}

EdgeTrial tryEdge(const CollisionWorld &world, const CollisionWorld &shells, const Player &player,
                  const FloorEdge &edge)
{
    return EdgeTrier(world, shells, player, edge).run();
}

} // namespace dryfire

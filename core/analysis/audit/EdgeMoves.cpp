#include "core/analysis/audit/EdgeMoves.h"

#include "core/analysis/audit/Leaps.h"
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

bool isBlocked(const std::vector<WarnedClimb> &warned)
{
    return std::ranges::any_of(warned, [](const WarnedClimb &each) {
        return each.warning.code == ClimbWarningCode::PathBlocked
            || each.warning.code == ClimbWarningCode::StartsInside;
    });
}

class EdgeTrier
{
public:
    EdgeTrier(const CollisionWorld &world, const CollisionWorld &shells, const Player &player, const FloorEdge &edge)
        : m_world(world)
        , m_shells(shells)
        , m_player(player)
        , m_leaper(world, player)
        , m_settings(player.settings)
        , m_walker(player.walker())
        , m_edge(edge)
    {
    }

    EdgeTrial run()
    {
        using enum FloorEdge::Kind;
        if (m_edge.kind == Brink)
            leapOff();
        if (!m_player.canStandAt(m_world, m_edge.footing))
            return std::move(m_trial);
        if (m_edge.kind == Wedge)
            m_leaper.jumpAlong(m_edge.footing, m_edge.across, m_trial.crossings);
        if (m_edge.kind == Wall) {
            jumpUp();
            climb();
        }
        if (m_edge.kind == Overhang)
            hopFromBehind(3 * m_walker.stride());
        else if (m_edge.kind != Wedge)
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
        return m_world.overlapCapsule(centre, m_settings.capsule, levelOnly)
            ? std::nullopt
            : std::optional(Climber{centre, m_edge.across});
    }

    /// No vault or climb leads through anything solid.
    void land(MoveKind kind, const Vector &from, const Hit &ground, const std::vector<WarnedClimb> &warned)
    {
        constexpr double longestSlide = 300;
        constexpr double climbingSpeed = 200;
        const std::optional<Footing> landing = ground.startsInside || isBlocked(warned)
            ? std::nullopt
            : standAt(m_world, m_walker, ground.impactPoint, longestSlide);
        if (!landing
            || sealingMeshOf(m_shells, landing->centre(), std::array{m_edge.footing.centre()}) != ObjectId::None)
            return;
        // Neither check says how long its move takes, so a vault goes at half a run.
        const double speed = kind == MoveKind::Climb ? climbingSpeed : std::max(m_settings.runSpeed / 2, climbingSpeed);
        add(Crossing{kind, from, *landing, WalkEnd::Dropped, (landing->feet - from).norm() / speed,
                     std::max(landing->feet.z() - from.z() + 20, 150.0)});
    }

    bool add(const std::optional<Crossing> &crossing)
    {
        if (crossing) {
            m_trial.crossings.push_back(*crossing);
            m_trial.crossings.back().object = m_edge.kind == FloorEdge::Kind::Brink ? ObjectId::None : m_edge.object;
        }
        return crossing.has_value();
    }

    /// A top that juts out is jumped onto from further back.
    bool hopFromBehind(double distance)
    {
        const Vector back = m_edge.footing.feet - distance * m_edge.across;
        if (probeLevel(m_world, back + m_walker.stepHeight * Vector::UnitZ(), m_player.jump.height() * Vector::UnitZ())
                .hit)
            return false;
        const WalkResult walk = walkTowards(m_world, m_walker, m_edge.footing, back);
        return walk.end == WalkEnd::Arrived
            && add(m_leaper.hopOnto(walk.last, m_edge.point + leastInset * m_edge.across));
    }

    void jumpUp()
    {
        const Vector top = m_player.bottomAt(m_edge.footing) + (m_player.jump.height() + 1) * Vector::UnitZ();
        if (add(m_leaper.hopOnto(m_edge.footing, m_edge.point + leastInset * m_edge.across))
            || probeLevel(m_world, top, (m_walker.capsule.radius + 2 * leastInset) * m_edge.across).hit)
            return;
        // The wall leans back or has a rough rim, so the landing lies further on.
        if (!hopFromBehind(m_walker.stride()))
            m_leaper.jumpAlong(m_edge.footing, m_edge.across, m_trial.crossings);
    }

    void leapOff()
    {
        // A runner takes off with the feet still on the floor, where a narrow ledge leaves the capsule hanging.
        const std::optional<Footing> onFloor =
            standAt(m_world, {m_walker.capsule, leastInset, m_walker.maxSlope}, m_edge.point - m_edge.across, 1);
        const Footing takeOff = onFloor.value_or(m_edge.footing);
        if (m_settings.runSpeed <= 0)
            return;
        if (m_settings.jumpLength == 0)
            add(m_leaper.fly(MoveKind::Drop, takeOff, m_settings.runSpeed * m_edge.across));
        if (!m_player.canStandAt(m_world, takeOff))
            return;
        for (const double yaw : {0, 25, -25, 50, -50})
            m_leaper.jumpAlong(takeOff, axesOf({0, yaw, 0}) * m_edge.across, m_trial.crossings);
    }

    void climb()
    {
        constexpr double highestClimb = 10'000;
        constexpr double rise = 20;
        Climber climber{m_player.bottomAt(m_edge.footing) + m_settings.capsule.reach() * Vector::UnitZ(), m_edge.across,
                        Vector::UnitZ(), (m_settings.reachedLedge.minClimbSpeed + 1) * Vector::UnitZ()};
        for (int step = 0; m_settings.climbsWalls && step * rise < highestClimb; ++step) {
            climber.centre.z() += rise;
            if (m_world.overlapCapsule(climber.centre, m_settings.capsule, levelOnly)
                || !probeLevel(m_world, climber.centre, 2 * m_walker.capsule.radius * m_edge.across).hit)
                return;
            if (!checkReachedLedge(m_world, climber, m_settings).passes)
                continue;
            const ClimbReview review = reviewClimb(m_world, climber, m_settings, m_settings.maxSlope);
            m_trial.warned = warningsOf(climber, review, ClimbCheck::ReachedLedge);
            land(MoveKind::Climb, m_edge.footing.feet, *review.reachedLedge.top->hit, m_trial.warned);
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

    /// The gap over a fence may be hardly wider than the capsule, so a blocked vault is tried a little to each side.
    bool vaultBeside(const Footing &place, const Climber &blocked)
    {
        const Vector side = axesOf({0, 90, 0}) * m_edge.across;
        for (const double shift : {4, -4, 8, -8, 12, -12, 16, -16, 20, -20}) {
            const Climber climber{blocked.centre + shift * side, m_edge.across};
            if (m_world.overlapCapsule(climber.centre, m_settings.capsule, levelOnly))
                continue;
            const ClimbReview review = reviewClimb(m_world, climber, m_settings, m_settings.maxSlope);
            if (review.vault.passes && warningsOf(climber, review, ClimbCheck::Vault).empty()) {
                land(MoveKind::Vault, place.feet + shift * side, *review.vault.land, {});
                return true;
            }
        }
        return false;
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
            land(MoveKind::Vault, place.feet, *review.vault.land, warned);
            if (firstWarned.empty() && isBlocked(warned))
                isClean = vaultBeside(place, *climber) || isClean;
            if (firstWarned.empty())
                firstWarned = std::move(warned);
        }
        if (!isClean)
            m_trial.warned.insert(m_trial.warned.end(), firstWarned.begin(), firstWarned.end());
    }

    const CollisionWorld &m_world;
    const CollisionWorld &m_shells;
    const Player &m_player;
    Leaper m_leaper;
    const ClimbSettingsData &m_settings;
    Walker m_walker;
    const FloorEdge &m_edge;
    EdgeTrial m_trial;
};

} // namespace

std::optional<FloorEdge> edgeOf(const CollisionWorld &world, const WalkResult &walk)
{
    const Footing &last = walk.last;
    if (walk.end != WalkEnd::Arrived && walk.end != WalkEnd::Blocked) {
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
    const auto addUnder = [&](FloorEdge::Kind kind, const Vector &from, double height) {
        if (const std::optional<Hit> ceiling = probeLevel(world, from, height * Vector::UnitZ()).hit) {
            for (const double yaw : {0, 90, 180, 270})
                edges.push_back({kind, footing, footing.feet, axesOf({0, yaw, 0}).col(0), ceiling->object});
        }
    };
    const double standing = player.settings.capsule.reach() + player.settings.floorGap;
    if (vault.isEnabled && vault.height > 0)
        addUnder(FloorEdge::Kind::LowCeiling, player.bottomAt(footing) + (standing + vault.height) * Vector::UnitZ(),
                 -vault.height);
    if (const double height = player.jump.height(), head = 2 * player.lowestCapsule().reach(); height > head)
        addUnder(FloorEdge::Kind::Overhang, footing.centre(), height - head / 2);
    return edges;
}

EdgeTrial tryEdge(const CollisionWorld &world, const CollisionWorld &shells, const Player &player,
                  const FloorEdge &edge)
{
    return EdgeTrier(world, shells, player, edge).run();
}

} // namespace dryfire

#include "core/analysis/bounce/Throws.h"

#include "core/analysis/level/Ground.h"
#include "core/analysis/level/Player.h"
#include "core/mechanics/Angles.h"

namespace dryfire {

Thrower::Thrower(const Scene &scene, const Launcher &launcher)
    : m_scene(scene)
    , m_world(scene.worldFor(launcher))
    , m_launch(launchOf(scene, launcher))
    , m_settings(projectileOf(scene.project, launcher))
    , m_target(scene.level->find(launcher.target))
    , m_throwerVelocity(toVector(launcher.throwerVelocity))
    , m_speed((m_launch.velocity - axesOf({0, launcher.rotation.yaw, 0}) * m_throwerVelocity).norm())
{
}

Flight Thrower::flightAlong(const Vector &direction) const
{
    Launch launch = m_launch;
    launch.velocity = direction * m_speed + axesOf({0, rotatorFacing(direction).yaw, 0}) * m_throwerVelocity;
    return fly(m_world, m_settings, launch);
}

double Thrower::distanceToTarget(const Vector &point) const
{
    const Vector own = m_target->pose.axes.transpose() * (point - m_target->pose.location);
    const Bounds box = m_target->ownBounds();
    return (own - own.cwiseMax(box.low).cwiseMin(box.high)).norm();
}

Thrower::Outcome Thrower::tryAim(const Vector &direction) const
{
    return judge(flightAlong(direction));
}

Thrower::Outcome Thrower::judge(const Flight &flight) const
{
    Outcome outcome{.end = flight.last.position,
                    .normal = flight.endingHit() ? flight.endingHit()->contact.normal : Vector::UnitZ()};
    if (!m_target)
        return outcome;
    if (aimsAtZone()) {
        outcome.miss = distanceToTarget(flight.last.position);
        // A lifetime that runs out only cuts the flight off, unless it is the fuse of a blast.
        const bool hasFuse = m_settings.blastRadius > 0 && m_settings.lifeSpan == m_launch.lifetime;
        outcome.reaches = outcome.miss == 0 && (flight.last.end != FlightEnd::Lifetime || hasFuse);
        outcome.bounces = int(
            std::ranges::count_if(flight.hits, [](const ProjectileHit &hit) { return hit.contact.normal.z() < 0.7; }));
        return outcome;
    }
    const auto hit = std::ranges::find(flight.hits, m_target->id,
                                       [&](const ProjectileHit &each) { return m_scene.assetOf(each.contact.object); });
    outcome.reaches = hit != flight.hits.end();
    outcome.bounces = int(hit - flight.hits.begin());
    outcome.miss = outcome.reaches ? 0 : std::numeric_limits<double>::infinity();
    const Vector centre = m_target->pose.apply(m_target->ownBounds().centre());
    for (std::size_t next = 1; next < flight.path.size() && !outcome.reaches; ++next)
        outcome.miss = std::min(
            outcome.miss,
            (nearestOnSegment({flight.path[next - 1].position, flight.path[next].position}, centre) - centre).norm());
    return outcome;
}

std::vector<Vector> throwingPlacesOf(const Scene &scene, const Launcher &launcher)
{
    constexpr double leastSpacing = 100;
    constexpr int mostAlongSide = 5;
    const LevelObject &area = *scene.level->find(launcher.standingArea);
    const Bounds box = area.ownBounds();
    const Eigen::Array2i counts = (box.size().head<2>() / leastSpacing).array().min(mostAlongSide).max(1).cast<int>();
    const Player player = playerOf(scene);
    const World world = seenByPlayer(scene, player).world();
    const Capsule &capsule = player.settings.capsule;
    const Vector toHand = hoverHeightOf(scene, launcher) * Vector::UnitZ();
    std::vector<Vector> places;
    for (int cell = 0; cell < counts.prod(); ++cell) {
        const int row = cell / counts.x();
        const Vector share((cell % counts.x() + 0.5) / counts.x(), (row + 0.5) / counts.y(), 1);
        const Vector top = area.pose.apply(Vector(box.low + share.cwiseProduct(box.size())));
        // A box that lies on the floor takes that floor in.
        const std::optional<Hit> ground =
            probeLevel(world, top, -(box.size().z() + player.settings.stepHeight) * Vector::UnitZ()).hit;
        if (!ground || ground->startsInside || ground->impactNormal.z() < std::cos(radians(player.settings.maxSlope)))
            continue;
        const double rise = capsule.reach() + slopeLift(capsule.radius, ground->impactNormal) + 1;
        if (!world.overlapCapsule(ground->location + rise * Vector::UnitZ(), capsule, levelOnly))
            places.emplace_back(ground->location + toHand);
    }
    return places;
}

Vector tilted(const Vector &direction, double angle, double bearing)
{
    const double turn = radians(360 * bearing);
    const double aside = std::sin(radians(angle));
    return axesOf(rotatorFacing(direction))
        * Vector(std::cos(radians(angle)), aside * std::cos(turn), aside * std::sin(turn));
}

Vector directionInCone(const Vector &axis, double halfAngle, std::size_t index)
{
    // Steps of the plastic number's inverse powers cover a square evenly.
    const double area = std::fmod(0.5 + 0.7548776662466927 * double(index), 1);
    return tilted(axis, 2 * degrees(std::asin(std::sqrt(area) * std::sin(radians(halfAngle) / 2))),
                  std::fmod(0.5698402909980532 * double(index), 1));
}

} // namespace dryfire

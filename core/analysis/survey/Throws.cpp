#include "core/analysis/survey/Throws.h"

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
    if (!m_target->part.collides) {
        outcome.miss = distanceToTarget(flight.last.position);
        outcome.reaches = outcome.miss == 0;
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

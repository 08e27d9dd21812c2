#include "core/analysis/bounce/Flight.h"

#include <iterator>

namespace dryfire {

namespace {

class FlightRecorder : public ProjectileListener
{
public:
    explicit FlightRecorder(Flight &flight)
        : m_flight(flight)
    {
    }

    void onHit(const ProjectileHit &hit) override
    {
        m_flight.hits.push_back(hit);
        m_flight.path.push_back({hit.time, hit.contact.location, hit.velocityAfter.norm(), FlightSample::Kind::Hit});
    }

private:
    Flight &m_flight;
};

} // namespace

Vector Flight::positionAt(double time) const
{
    const auto next = std::ranges::upper_bound(path, time, {}, &FlightSample::time);
    if (next == path.begin() || next == path.end())
        return (next == path.begin() ? path.front() : path.back()).position;
    const FlightSample &before = *std::prev(next);
    return before.position + (next->position - before.position) * (time - before.time) / (next->time - before.time);
}

const ProjectileHit *Flight::endingHit() const
{
    return last.end == FlightEnd::Lifetime || last.end == FlightEnd::AtRest ? nullptr : &hits.back();
}

Flight fly(const CollisionWorld &world, const ProjectileSettings &settings, const Launch &launch)
{
    Flight flight{settings};
    FlightRecorder recorder(flight);
    ProjectileState &state = flight.last;
    state = {launch.from, launch.velocity};
    flight.path.push_back({0, state.position, state.velocity.norm()});
    const double frameTime = 1 / launch.frameRate;
    for (int frame = 1; !state.end; ++frame) {
        const bool isLast = frame * frameTime >= launch.lifetime - 1e-9;
        const double until = isLast ? launch.lifetime : frame * frameTime;
        advanceProjectile(state, settings, {until - state.age, frameTime, launch.shooter, launch.gravity}, world,
                          recorder);
        if (isLast && !state.end) {
            state.age = launch.lifetime;
            state.end = FlightEnd::Lifetime;
        }
        flight.path.push_back({state.age, state.position, state.velocity.norm()});
    }
    return flight;
}

Launch launchOf(const Scene &scene, const Launcher &launcher)
{
    const ProjectileSettings settings = projectileOf(scene.project, launcher);
    const auto chosen = [&](double ofProjectile, double ofLauncher) {
        return ofProjectile > 0 && !launcher.overridesProjectile ? ofProjectile : ofLauncher;
    };
    return {toVector(launcher.location),
            chosen(settings.initialSpeed, launcher.speed) * axesOf(launcher.rotation).col(0)
                + axesOf({0, launcher.rotation.yaw, 0}) * toVector(launcher.throwerVelocity),
            chosen(settings.lifeSpan, launcher.lifetime),
            launcher.frameRate,
            objectIdOf(launcher.shooter),
            scene.gravity()};
}

ProjectileSettings projectileOf(const Project &project, const Launcher &launcher)
{
    const ProjectileSettings *settings = project.find<Projectile>(launcher.projectile);
    return settings ? *settings : ProjectileSettings();
}

BounceReview reviewBounce(const Scene &scene, const Launcher &launcher, const Launch &launch)
{
    const ProjectileSettings settings = projectileOf(scene.project, launcher);
    ProjectileSettings other = settings;
    other.rules = settings.rules == BounceRules::Classic ? BounceRules::Engine : BounceRules::Classic;
    const World world = scene.worldFor(launcher);
    return {launcher.id, fly(world, settings, launch), fly(world, other, launch)};
}

} // namespace dryfire

#include "core/mechanics/ProjectileMover.h"

namespace dryfire {

namespace {

/// This many hits in a row without getting anywhere mean that the projectile is wedged.
constexpr int stallLimit = 2000;
/// A distance in cm, and a speed in cm/s, that count as zero.
constexpr double noDistance = 1e-4;
constexpr double noSpeed = 1e-9;

class ClassicTick : ProjectileMover
{
public:
    explicit ClassicTick(const ProjectileMover &mover)
        : ProjectileMover(mover)
        , m_left(mover.tick.duration)
    {
    }

    void run()
    {
        int stalls = 0;
        while (m_left > 0 && !state.end) {
            const Vector from = state.position;
            if (state.supports.isEmpty())
                fly();
            else
                roll();
            stalls = (state.position - from).norm() < noDistance ? stalls + 1 : 0;
            if (stalls > stallLimit && !state.end)
                comeToRest();
        }
    }

private:
    double friction() const { return std::min(frictionHere(), 1.0); }

    /// A hop slower than this would be over before it could be swept.
    double leastHop(const Vector &normal) const { return -gravity().dot(normal) * tick.frameTime; }

    void fly() { travel(state.velocity + gravity() * m_left); }

    void roll()
    {
        const Supports::Response weight = state.supports.resist(gravity());
        state.velocity = state.supports.resist(state.velocity).free;
        if (state.velocity.norm() < settings.stopSpeed + noSpeed
            && weight.free.norm() <= friction() * weight.load + noSpeed) {
            comeToRest();
            return;
        }
        const Supports::Response carried = state.supports.resist(state.velocity + gravity() * m_left);
        if (travel(shortenedBy(carried.free, friction() * carried.load)))
            followSurface(weight.free - gravity());
    }

    /// Spends the rest of the tick changing evenly to a velocity. False if something was hit on the way.
    bool travel(const Vector &finalVelocity)
    {
        const Vector move = (state.velocity + finalVelocity) / 2 * m_left;
        const std::optional<Hit> hit = sweep(move);
        const double fraction = hit ? hit->time : 1;
        state.velocity += (finalVelocity - state.velocity) * fraction;
        state.age += m_left * fraction;
        m_left *= 1 - fraction;
        if (hit) {
            touch(*hit);
        } else {
            state.position += move;
            state.lastHit.reset();
        }
        return !hit;
    }

    /// Keeps to a surface that has fallen away no further than the projectile would have dropped in a frame.
    void followSurface(const Vector &carryingForce)
    {
        state.supports.clear();
        if (carryingForce.norm() < noSpeed)
            return;
        const double drop = carryingForce.norm() * tick.frameTime * tick.frameTime / 2 + noDistance;
        const std::optional<Hit> ground = sweep(-carryingForce.normalized() * drop);
        if (!ground || ground->startsInside || endsAtPawn(*ground))
            return;
        state.position = ground->location;
        state.surface = world.surfaceOf(ground->object);
        state.supports.add(ground->normal);
    }

    void touch(const Hit &contact)
    {
        if (contact.startsInside && state.age == 0 && !state.lastHit) {
            endAt(arriveAt(contact), endsAtPawn(contact) ? FlightEnd::Pawn : FlightEnd::StartedInside);
            return;
        }
        ProjectileHit hit = arriveAt(contact);
        hit.isCorner = state.lastHit && (state.lastHit->location - contact.location).norm() < noDistance;
        state.position = contact.location + contact.depth * contact.normal;
        state.lastHit = contact;
        state.surface = world.surfaceOf(contact.object);

        const double approach = -state.velocity.dot(contact.normal);
        const double gentle = state.supports.isEmpty() ? noSpeed : gravity().norm() * tick.frameTime;
        if (endsAtPawn(contact))
            endAt(hit, FlightEnd::Pawn);
        else if (!settings.shouldBounce)
            endAt(hit, FlightEnd::Impact);
        else if (approach <= gentle)
            leanOn(contact.normal);
        else if (hit.angle > settings.maxBounceAngle + 1e-9)
            endAt(hit, FlightEnd::Steep);
        else if (state.bounces == settings.maxBounces || state.bounces == bounceCeiling)
            endAt(hit, FlightEnd::MaxBounces);
        else
            bounce(hit);
    }

    /// Handles a contact that is no impact: the chord of the tick met the surface, or the projectile rolled gently into
    /// it.
    void leanOn(const Vector &normal)
    {
        if (!state.supports.isEmpty() || leastHop(normal) > 0)
            state.supports.add(normal);
    }

    void bounce(ProjectileHit hit)
    {
        const Vector &normal = hit.contact.normal;
        const Vector rebound = -bouncinessHere() * state.velocity.dot(normal) * normal;
        state.velocity = limitedTo((1 - friction()) * alongPlane(state.velocity, normal) + rebound, speedCeiling);
        hit.velocityAfter = state.velocity;
        ++state.bounces;
        listener.onHit(hit);
        if (state.velocity.norm() < settings.stopSpeed) {
            comeToRest();
            return;
        }
        Supports touched = state.supports;
        touched.add(normal);
        state.supports.clear();
        for (const Vector &surface : touched.normals()) {
            if (std::abs(state.velocity.dot(surface)) < leastHop(surface)) {
                state.velocity = alongPlane(state.velocity, surface);
                state.supports.add(surface);
            }
        }
    }

    /// The seconds that are left of the tick.
    double m_left;
};

} // namespace

void advanceByClassicRules(const ProjectileMover &mover)
{
    ClassicTick(mover).run();
}

} // namespace dryfire

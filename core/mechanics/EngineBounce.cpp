#include "core/mechanics/ProjectileMover.h"

namespace dryfire {

namespace {

constexpr double leastTickTime = 1e-6;
/// A hit within this fraction of the move counts as immediate.
constexpr double atOnce = 1e-4;
/// The cosine of one degree.
constexpr double sameNormal = 0.999845;
constexpr double slidingSine = 0.01;
/// How much further than its depth a projectile is pushed out, in centimetres.
constexpr double pushOutMargin = 0.125;

class EngineTick : ProjectileMover
{
public:
    explicit EngineTick(const ProjectileMover &mover)
        : ProjectileMover(mover)
    {
    }

    void run()
    {
        const EngineBounceSettings &engine = settings.engine;
        double remaining = tick.duration;
        int bouncesInFrame = 0;
        for (int iteration = 1; remaining >= leastTickTime && iteration <= engine.iterations && !state.end;
             ++iteration) {
            const bool isSplit =
                settings.gravityScale != 0 && remaining > engine.maxStep && iteration < engine.iterations;
            const double step = isSplit ? std::min(engine.maxStep, remaining / 2) : remaining;
            remaining -= step;
            if (const double rest = flyStep(step); rest >= leastTickTime) {
                remaining += rest;
                iteration -= int(++bouncesInFrame <= engine.extraBounceIterations);
            }
        }
    }

private:
    bool isSliding() const { return !state.supports.isEmpty(); }

    void setVelocity(const Vector &velocity)
    {
        state.velocity = limitedTo(velocity, settings.engine.maxSpeed > 0 ? settings.engine.maxSpeed : speedCeiling);
    }

    /// Returns the seconds of the step that were not used.
    double flyStep(double step)
    {
        setVelocity(state.velocity);
        const Vector before = state.velocity;
        setVelocity(before + gravity() * step);
        const std::optional<Hit> hit = moveBy((before + state.velocity) / 2 * step, step);
        if (!hit) {
            state.supports.clear();
            state.lastHit.reset();
            return 0;
        }
        setVelocity(before + gravity() * step * hit->time);
        const bool isImmediate = state.lastHit && hit->time <= atOnce;
        const Vector previousNormal = state.lastHit ? state.lastHit->normal : hit->normal;
        deflect(*hit);
        state.lastHit = hit;
        if (state.end)
            return 0;

        const double rest = step * (1 - hit->time);
        state.supports.clear();
        const bool isRepeat = isImmediate && previousNormal.dot(hit->normal) >= sameNormal;
        if (state.velocity.normalized().dot(hit->normal) > slidingSine && !isRepeat)
            return rest;
        state.supports.add(hit->normal);
        if (isImmediate && previousNormal.dot(hit->normal) <= 0) {
            const Vector crease = cross(hit->normal, previousNormal).normalized();
            setVelocity(state.velocity.dot(crease) * crease);
        } else {
            setVelocity(alongPlane(state.velocity, hit->normal));
        }
        stopIfSlow();
        return state.end || rest < leastTickTime ? 0 : slide(hit->normal, rest);
    }

    double slide(const Vector &normal, double time)
    {
        if (const std::optional<Hit> hit = moveBy(state.velocity * time, time)) {
            deflect(*hit);
            state.lastHit = hit;
            return time * (1 - hit->time);
        }
        const Vector gain = gravity() * time;
        const double pressure = -gain.dot(normal);
        if (pressure > 0)
            setVelocity(shortenedBy(state.velocity + alongPlane(gain, normal), pressure * frictionHere()));
        else
            setVelocity(state.velocity + gain);
        stopIfSlow();
        return 0;
    }

    /// Stops short of a hit, whose time and location are pulled back to match.
    std::optional<Hit> moveBy(const Vector &move, double duration)
    {
        std::optional<Hit> hit = sweep(move);
        // The engine pushes out only a projectile that bounces.
        if (hit && hit->startsInside && settings.shouldBounce && hit->objectClass == ObjectClass::Level) {
            const Vector start = state.position;
            state.position += (hit->depth + pushOutMargin) * hit->normal;
            const std::optional<Hit> retry = sweep(move);
            if (retry && retry->startsInside)
                state.position = start;
            else
                hit = retry;
        }
        if (hit && !hit->startsInside) {
            const double length = move.norm();
            hit->time = std::max(0.0, hit->time - std::clamp(0.1, 0.1 / length, 1 / length) - 0.001);
            hit->location = state.position + move * hit->time;
        }
        const double fraction = hit ? hit->time : 1;
        state.position += move * fraction;
        state.age += duration * fraction;
        return hit;
    }

    void deflect(const Hit &contact)
    {
        ProjectileHit hit = arriveAt(contact);
        state.surface = world.surfaceOf(contact.object);
        if (endsAtPawn(contact))
            return endAt(hit, FlightEnd::Pawn);
        if (contact.startsInside)
            return endAt(hit, FlightEnd::StartedInside);
        if (!settings.shouldBounce)
            return endAt(hit, FlightEnd::Impact);
        if (state.bounces == bounceCeiling)
            return endAt(hit, FlightEnd::MaxBounces);

        const double normalSpeed = state.velocity.dot(contact.normal);
        if (normalSpeed <= 0) {
            const Vector along = alongPlane(state.velocity, contact.normal);
            double friction = frictionHere();
            if ((settings.engine.angleAffectsFriction || isSliding()) && along.norm() > 0)
                friction *= std::clamp(-normalSpeed / along.norm(), settings.engine.minFrictionFraction, 1.0);
            setVelocity(along * std::clamp(1 - friction, 0.0, 1.0) - normalSpeed * bouncinessHere() * contact.normal);
        }
        // A sliding projectile meets its surface in every step, which nobody would call a bounce.
        if (!isSliding() || state.supports.normals().front().dot(contact.normal) < sameNormal) {
            hit.velocityAfter = state.velocity;
            ++state.bounces;
            listener.onHit(hit);
        }
        stopIfSlow();
    }

    void stopIfSlow()
    {
        if (state.velocity.norm() < settings.stopSpeed)
            comeToRest();
    }
};

} // namespace

void advanceByEngineRules(const ProjectileMover &mover)
{
    EngineTick(mover).run();
}

} // namespace dryfire

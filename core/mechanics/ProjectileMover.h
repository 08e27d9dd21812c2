#pragma once

#include "core/mechanics/Angles.h"
#include "core/mechanics/Projectile.h"

#include <algorithm>

namespace dryfire {

/// What both sets of bounce rules work with during one tick. Games call advanceProjectile() instead.
struct ProjectileMover
{
    ProjectileState &state;
    const ProjectileSettings &settings;
    const ProjectileTick &tick;
    const CollisionWorld &world;
    ProjectileListener &listener;

    Vector gravity() const { return {0, 0, -tick.gravity * settings.gravityScale}; }

    /// These two are the projectile's own, on the surface that it touched last.
    double bouncinessHere() const { return settings.bounciness * state.surface.bounciness; }
    double frictionHere() const { return settings.friction * state.surface.friction; }

    std::optional<Hit> sweep(const Vector &move) const
    {
        return world.sweepSphere(state.position, state.position + move, settings.radius,
                                 {settings.atPawn == PawnResponse::Pass ? Pawns::Ignore : Pawns::Block, tick.shooter});
    }

    bool endsAtPawn(const Hit &contact) const
    {
        return contact.objectClass == ObjectClass::Pawn && settings.atPawn == PawnResponse::End;
    }

    /// A hit at the present age and velocity, which has not bounced yet.
    ProjectileHit arriveAt(const Hit &contact) const
    {
        const double sine = std::clamp(-state.velocity.normalized().dot(contact.normal), 0.0, 1.0);
        return {state.age, contact, state.velocity, state.velocity, degrees(std::asin(sine))};
    }

    void endAt(const ProjectileHit &hit, FlightEnd end) const
    {
        listener.onHit(hit);
        state.end = end;
    }

    void comeToRest() const
    {
        state.velocity.setZero();
        state.end = FlightEnd::AtRest;
    }
};

/// This is far above any real speed, in cm/s. It keeps a bounciness over 1 from overflowing.
constexpr double speedCeiling = 1e7;

inline Vector limitedTo(const Vector &vector, double length)
{
    return vector.norm() > length ? Vector(vector.normalized() * length) : vector;
}

inline Vector shortenedBy(const Vector &vector, double length)
{
    return limitedTo(vector, std::max(0.0, vector.norm() - length));
}

void advanceByClassicRules(const ProjectileMover &mover);
void advanceByEngineRules(const ProjectileMover &mover);

} // namespace dryfire

#pragma once

#include "core/analysis/bounce/Flight.h"

namespace dryfire {

/// A launcher tried at other aims. Its target is reached by hitting it or, if it does not collide, by coming to its end
/// inside its box.
class Thrower
{
public:
    struct Outcome
    {
        bool reaches = false;
        /// Every bounce on the way to a solid target counts. For a landing zone only those off walls do, since whatever
        /// lands hops a few times.
        int bounces = 0;
        /// How near it came, in centimetres.
        double miss = 0;
        Vector end = Vector::Zero();
        /// The normal of the surface that the flight ended on, or straight up if it ended in the air.
        Vector normal = Vector::UnitZ();
    };

    Thrower(const Scene &scene, const Launcher &launcher);

    bool hasTarget() const { return m_target != nullptr; }
    /// A landing zone is a target that does not collide.
    bool aimsAtZone() const { return m_target && !m_target->part.collides; }
    Flight flightAlong(const Vector &direction) const;
    Outcome tryAim(const Vector &direction) const;
    Outcome judge(const Flight &flight) const;

private:
    double distanceToTarget(const Vector &point) const;

    const Scene &m_scene;
    World m_world;
    Launch m_launch;
    ProjectileSettings m_settings;
    const LevelObject *m_target;
    Vector m_throwerVelocity;
    double m_speed;
};

/// Where a launcher would be for a player who stands on a grid of floor in its standing area, which must be in the
/// level. It keeps its height over the ground.
std::vector<Vector> throwingPlacesOf(const Scene &scene, const Launcher &launcher);

/// A direction that is `angle` degrees off another, towards a bearing in turns.
Vector tilted(const Vector &direction, double angle, double bearing);
/// Spread evenly over a cone, however many of them are taken.
Vector directionInCone(const Vector &axis, double halfAngle, std::size_t index);

} // namespace dryfire

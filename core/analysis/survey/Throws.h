#pragma once

#include "core/analysis/bounce/Flight.h"

namespace dryfire {

/// A launcher tried at other aims. Its target is reached by hitting it or, if it does not collide, by ending inside its
/// box.
class Thrower
{
public:
    struct Outcome
    {
        bool reaches = false;
        /// On the way to a solid target, all of them. To a zone only those off walls, since whatever lands hops.
        int bounces = 0;
        /// How near it came, in centimetres.
        double miss = 0;
        Vector end = Vector::Zero();
        /// Of the surface that it ended on, or up.
        Vector normal = Vector::UnitZ();
    };

    Thrower(const Scene &scene, const Launcher &launcher);

    bool hasTarget() const { return m_target != nullptr; }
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

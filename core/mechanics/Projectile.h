#pragma once

#include "core/mechanics/Collision.h"
#include "core/mechanics/ProjectileSettings.h"
#include "core/mechanics/Supports.h"

namespace dryfire {

enum class FlightEnd { Lifetime, AtRest, Steep, MaxBounces, Pawn, StartedInside, Impact };

/// Ends a flight that has no bounce limit of its own, so that every flight takes bounded time.
constexpr int bounceCeiling = 250'000;

struct ProjectileState
{
    Vector position = Vector::Zero();
    Vector velocity = Vector::Zero();
    /// The seconds since the launch.
    double age = 0;
    int bounces = 0;
    std::optional<FlightEnd> end = {};
    /// What it rolls or slides on; empty in the air.
    Supports supports = {};
    /// The latest contact, until the projectile has moved freely again.
    std::optional<Hit> lastHit = {};
    /// The surface that it touched last.
    SurfaceResponse surface = {};
};

struct ProjectileHit
{
    /// The seconds since the launch.
    double time = 0;
    Hit contact = {};
    Vector velocityBefore = Vector::Zero();
    /// The velocity after the bounce. A hit that does not bounce leaves it as it was.
    Vector velocityAfter = Vector::Zero();
    /// The angle between the path and the surface, in degrees.
    double angle = 0;
    /// It follows another at distance zero. Game code that ignores such hits would leak here.
    bool isCorner = false;
};

class ProjectileListener
{
public:
    virtual ~ProjectileListener() = default;
    /// This is called for each bounce and for a hit that ends the flight, but not for rolling.
    virtual void onHit(const ProjectileHit &hit) = 0;
};

struct ProjectileTick
{
    /// How long to fly, in seconds.
    double duration = 0;
    /// The length of a whole frame, which decides when a hop is too short to fly. More than the duration in a last
    /// tick that is cut at the lifetime.
    double frameTime = 0;
    ObjectId shooter = ObjectId::None;
    /// The level's gravity, downwards in cm/s², which the projectile's gravity scale multiplies.
    double gravity = standardGravity;
};

/// Flies one tick by the settings' rules, without allocating. Does nothing once the flight has ended.
void advanceProjectile(ProjectileState &state, const ProjectileSettings &settings, const ProjectileTick &tick,
                       const CollisionWorld &world, ProjectileListener &listener);

} // namespace dryfire

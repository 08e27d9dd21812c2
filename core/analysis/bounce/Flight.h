#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Projectile.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

struct Launch
{
    Vector from = Vector::Zero();
    Vector velocity = Vector::Zero();
    double lifetime = 1;
    double frameRate = 60;
    ObjectId shooter = ObjectId::None;
    double gravity = standardGravity;
};

struct FlightSample
{
    enum class Kind { Tick, Hit };

    double time = 0;
    Vector position = Vector::Zero();
    /// The speed on leaving this point, in cm/s.
    double speed = 0;
    Kind kind = Kind::Tick;
};

struct Flight
{
    ProjectileSettings settings;
    /// The launch, every hit and the end of every tick. It flew straight between them.
    std::vector<FlightSample> path = {};
    std::vector<ProjectileHit> hits = {};
    /// Its `end` is set.
    ProjectileState last = {};

    Vector positionAt(double time) const;
    /// Returns null if the flight ended in the air or at rest.
    const ProjectileHit *endingHit() const;
};

Flight fly(const CollisionWorld &world, const ProjectileSettings &settings, const Launch &launch);

/// The projectile's own speed and lifetime count, unless the launcher overrides them.
Launch launchOf(const Scene &scene, const Launcher &launcher);
ProjectileSettings projectileOf(const Project &project, const Launcher &launcher);

/// One launcher's flight, and the same launch under the other rules.
struct BounceReview
{
    AssetId launcher = AssetId::None;
    Flight flight;
    Flight other;

    double distanceBetweenEndings() const { return (flight.last.position - other.last.position).norm(); }
};

BounceReview reviewBounce(const Scene &scene, const Launcher &launcher, const Launch &launch);

} // namespace dryfire

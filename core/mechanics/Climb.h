#pragma once

#include "core/mechanics/ClimbSettings.h"
#include "core/mechanics/Collision.h"

#include <array>
#include <span>

// The checks trace the level only, and do not allocate. One that is switched off fails without tracing.

namespace dryfire {

struct Climber
{
    /// Where the capsule's centre is.
    Vector centre = Vector::Zero();
    Vector forward = Vector::UnitX();
    Vector up = Vector::UnitZ();
    Vector velocity = Vector::Zero();
};

struct VaultCheck
{
    bool passes = false;
    std::array<Probe, maxVaultProbes> traced;
    std::size_t probeCount = 0;
    /// The hits of the two probes that decide.
    std::optional<Hit> start;
    std::optional<Hit> land;

    std::span<const Probe> probes() const { return {traced.data(), probeCount}; }
};

struct DownLedgeCheck
{
    bool passes = false;
    Probe walkable;
    Probe ledge;
};

struct ReachedLedgeCheck
{
    bool passes = false;
    Probe eye;
    /// This is traced only when the eye probe is clear.
    std::optional<Probe> top;
    /// The speed along the character's own up axis, in cm/s.
    double climbSpeed = 0;
};

VaultCheck checkVault(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings);
DownLedgeCheck checkDownLedge(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings);
ReachedLedgeCheck checkReachedLedge(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings);

/// Where the centre of a capsule is that stands on a hit.
Vector standingCentre(const Hit &ground, const ClimbSettings &settings);

/// The way of a sphere of the capsule's radius: level from over the start to over the landing, then down.
struct VaultPath
{
    std::array<Vector, 3> corners;
    std::optional<Hit> obstacle;
};

/// Traces the path of a vault that has passed its check. It never changes the verdict.
VaultPath traceVaultPath(const CollisionWorld &world, const VaultCheck &vault, const ClimbSettings &settings);
/// What the same sphere meets on its way up from the character, and then across to where the path begins.
std::optional<Hit> traceVaultApproach(const CollisionWorld &world, const Climber &climber, const VaultPath &path,
                                      const ClimbSettings &settings);

} // namespace dryfire

#include "core/mechanics/Climb.h"

#include <algorithm>

namespace dryfire {

VaultCheck checkVault(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings)
{
    const VaultSettings &vault = settings.vault;
    VaultCheck check;
    if (!vault.isEnabled)
        return check;
    for (int i = 0; i < std::min(vault.probeCount, maxVaultProbes); ++i) {
        const Vector start = climber.centre + vault.height * climber.up + vault.spacing * (i + 1) * climber.forward;
        const Probe probe = probeLevel(world, start, -vault.depthStep * (i + 1) * climber.up);
        check.traced[check.probeCount++] = probe;
        if (i == vault.startProbe)
            check.start = probe.hit;
        if (i == vault.landProbe)
            check.land = probe.hit;
    }
    check.passes = check.start && check.land;
    return check;
}

DownLedgeCheck checkDownLedge(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings)
{
    const DownLedgeSettings &ledge = settings.downLedge;
    DownLedgeCheck check;
    if (!ledge.isEnabled)
        return check;
    const Vector start = climber.centre + ledge.walkableDistance * climber.forward;
    check.walkable = probeLevel(world, start, -ledge.walkableDepth * climber.up);
    check.ledge = probeLevel(world, start + ledge.ledgeOffset * climber.forward, -ledge.ledgeDepth * climber.up);
    check.passes = check.walkable.hit && !check.ledge.hit;
    return check;
}

ReachedLedgeCheck checkReachedLedge(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings)
{
    const ReachedLedgeSettings &ledge = settings.reachedLedge;
    ReachedLedgeCheck check;
    if (!ledge.isEnabled)
        return check;
    check.climbSpeed = climber.velocity.dot(climber.up);
    check.eye = probeLevel(world, climber.centre + (settings.eyeHeight + ledge.eyeOffset) * climber.up,
                           ledge.reach * climber.forward);
    if (!check.eye.hit)
        check.top = probeLevel(world, check.eye.end, -ledge.depth * climber.up);
    check.passes = check.top && check.top->hit && check.climbSpeed > ledge.minClimbSpeed;
    return check;
}

Vector standingCentre(const Hit &ground, const ClimbSettings &settings)
{
    const double lift = slopeLift(settings.capsule.radius, ground.impactNormal);
    return ground.impactPoint + (settings.capsule.reach() + lift + settings.floorGap) * Vector::UnitZ();
}

VaultPath traceVaultPath(const CollisionWorld &world, const VaultCheck &vault, const ClimbSettings &settings)
{
    const double radius = settings.capsule.radius;
    const auto over = [&](const Hit &hit) -> Vector {
        return hit.impactPoint
            + (radius + slopeLift(radius, hit.impactNormal) + settings.vault.clearance) * Vector::UnitZ();
    };
    VaultPath path{{over(*vault.start), over(*vault.land), over(*vault.land)}, {}};
    path.corners[0].z() = path.corners[1].z() = std::max(path.corners[0].z(), path.corners[1].z());
    path.obstacle = world.sweepSphere(path.corners[0], path.corners[1], radius, levelOnly);
    if (!path.obstacle)
        path.obstacle = world.sweepSphere(path.corners[1], path.corners[2], radius, levelOnly);
    return path;
}

std::optional<Hit> traceVaultApproach(const CollisionWorld &world, const Climber &climber, const VaultPath &path,
                                      const ClimbSettings &settings)
{
    const Vector risen(climber.centre.x(), climber.centre.y(), std::max(climber.centre.z(), path.corners[0].z()));
    std::optional<Hit> obstacle = world.sweepSphere(climber.centre, risen, settings.capsule.radius, levelOnly);
    if (!obstacle || obstacle->startsInside)
        obstacle = world.sweepSphere(risen, path.corners[0], settings.capsule.radius, levelOnly);
    return obstacle;
}

} // namespace dryfire

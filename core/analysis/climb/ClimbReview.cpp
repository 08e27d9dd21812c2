#include "core/analysis/climb/ClimbReview.h"

#include "core/analysis/level/Ground.h"
#include "core/mechanics/Angles.h"

namespace dryfire {

namespace {

void warnOfLanding(const CollisionWorld &world, ClimbCheck check, const Hit &ground, double maxSlope,
                   ClimbReview &review)
{
    if (const double slope = degrees(std::acos(std::min(ground.impactNormal.z(), 1.0)));
        !ground.startsInside && slope > maxSlope + 1e-6)
        review.warnings.push_back({ClimbWarningCode::SteepLanding, check, ground.object, ground.impactPoint, 0, slope});
    const Vector centre = standingCentre(ground, review.settings);
    if (const std::optional<Overlap> overlap = world.overlapCapsule(centre, review.settings.capsule, levelOnly))
        review.warnings.push_back({ClimbWarningCode::NoRoom, check, overlap->object, centre, overlap->depth});
}

/// A probe that starts inside has found no real surface, so nothing else can be said about its check.
bool warnOfInside(ClimbCheck check, const Hit &hit, ClimbReview &review)
{
    if (hit.startsInside)
        review.warnings.push_back({ClimbWarningCode::StartsInside, check, hit.object, hit.location});
    return hit.startsInside;
}

void warnOfVault(const CollisionWorld &world, double maxSlope, ClimbReview &review)
{
    constexpr ClimbCheck check = ClimbCheck::Vault;
    review.path = traceVaultPath(world, review.vault, review.settings);
    if (warnOfInside(check, *review.vault.start, review) || warnOfInside(check, *review.vault.land, review))
        return;
    if (const std::optional<Hit> obstacle = review.path->obstacle
            ? review.path->obstacle
            : traceVaultApproach(world, review.climber, *review.path, review.settings))
        review.warnings.push_back({ClimbWarningCode::PathBlocked, check, obstacle->object, obstacle->impactPoint});
    warnOfLanding(world, check, *review.vault.land, maxSlope, review);
}

} // namespace

bool ClimbReview::passes(ClimbCheck check) const
{
    return std::array{vault.passes, downLedge.passes, reachedLedge.passes}[std::size_t(check)];
}

bool ClimbReview::isEnabled(ClimbCheck check) const
{
    return std::array{settings.vault.isEnabled, settings.downLedge.isEnabled,
                      settings.reachedLedge.isEnabled}[std::size_t(check)];
}

ClimbReview reviewClimb(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings,
                        double maxSlope)
{
    constexpr double highestWall = 1000;
    const std::optional<Hit> floor =
        probeLevel(world, climber.centre, -(settings.capsule.reach() + highestWall) * Vector::UnitZ()).hit;
    ClimbReview review{climber,
                       settings,
                       floor && !floor->startsInside ? floor->impactPoint.z()
                                                     : climber.centre.z() - settings.capsule.reach(),
                       checkVault(world, climber, settings),
                       checkDownLedge(world, climber, settings),
                       checkReachedLedge(world, climber, settings)};
    if (review.vault.passes)
        warnOfVault(world, maxSlope, review);
    if (review.downLedge.passes)
        warnOfInside(ClimbCheck::DownLedge, *review.downLedge.walkable.hit, review);
    if (review.reachedLedge.passes)
        warnOfLanding(world, ClimbCheck::ReachedLedge, *review.reachedLedge.top->hit, maxSlope, review);
    return review;
}

ClimbReview reviewClimb(const Scene &scene, const Character &character)
{
    const ClimbSettingsData settings = climbSettingsOf(scene.project, character);
    return reviewClimb(scene.worldFor(character), climberOf(scene, character), settings, settings.maxSlope);
}

bool passesCheck(ClimbCheck check, const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings)
{
    switch (check) {
    case ClimbCheck::Vault:
        return checkVault(world, climber, settings).passes;
    case ClimbCheck::DownLedge:
        return checkDownLedge(world, climber, settings).passes;
    case ClimbCheck::ReachedLedge:
        break;
    }
    return checkReachedLedge(world, climber, settings).passes;
}

} // namespace dryfire

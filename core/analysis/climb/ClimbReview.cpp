#include "core/analysis/climb/ClimbReview.h"

#include "core/analysis/level/Placing.h"

namespace dryfire {

namespace {

void warnOfRoom(const CollisionWorld &world, ClimbCheck check, const Hit &ground, ClimbReview &review)
{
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

void warnOfVault(const CollisionWorld &world, ClimbReview &review)
{
    constexpr ClimbCheck check = ClimbCheck::Vault;
    review.path = traceVaultPath(world, review.vault, review.settings);
    if (warnOfInside(check, *review.vault.start, review) || warnOfInside(check, *review.vault.land, review))
        return;
    if (const std::optional<Hit> &obstacle = review.path->obstacle)
        review.warnings.push_back({ClimbWarningCode::PathBlocked, check, obstacle->object, obstacle->impactPoint});
    warnOfRoom(world, check, *review.vault.land, review);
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

ClimbReview reviewClimb(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings)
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
        warnOfVault(world, review);
    if (review.downLedge.passes)
        warnOfInside(ClimbCheck::DownLedge, *review.downLedge.walkable.hit, review);
    if (review.reachedLedge.passes)
        warnOfRoom(world, ClimbCheck::ReachedLedge, *review.reachedLedge.top->hit, review);
    return review;
}

ClimbReview reviewClimb(const Scene &scene, const Character &character)
{
    return reviewClimb(scene.worldFor(character), climberOf(scene, character),
                       climbSettingsOf(scene.project, character));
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

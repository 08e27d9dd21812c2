#include "core/editing/Placing.h"

namespace dryfire {

namespace {

/// A surface counts as a wall if it is steeper than 60 degrees.
constexpr double wallCosine = 0.5;

} // namespace

void settle(const Scene &scene, Asset &asset)
{
    if (asset.as<Character>())
        placementOf(&asset)->location = tidyLocation(pivotOf(scene, asset));
}

void placeAtHit(const Scene &scene, Asset &asset, const Hit &hit, double height)
{
    Placement &placement = *placementOf(&asset);
    const auto *character = asset.as<Character>();
    Vector spot = hit.impactPoint;
    if (std::abs(hit.impactNormal.z()) < wallCosine && !dynamic_cast<const LevelPart *>(&asset)) {
        const ClimbSettings body = character ? climbSettingsOf(scene.project, *character) : ClimbSettingsData();
        const Vector away = alongPlane(hit.impactNormal, Vector::UnitZ()).normalized();
        spot += (body.capsule.radius + body.floorGap) * away;
        if (character && character->stance == Posture::Clinging)
            placement.rotation = tidyRotation(rotatorFacing(-away));
        else if (const std::optional<Hit> ground = groundUnder(scene, spot + Vector::UnitZ(), asset))
            spot = ground->impactPoint;
    }
    placement.location = tidyLocation(spot + height * Vector::UnitZ());
    settle(scene, asset);
}

void placeAtStart(const Scene &scene, Asset &asset, const PlayerStart &start)
{
    constexpr double startHalfHeight = 92;
    constexpr double throwingPitch = 10;
    const auto *projectile =
        asset.as<Launcher>() ? scene.project.find<Projectile>(asset.as<Launcher>()->projectile) : nullptr;
    const bool isLobbed = asset.as<Launcher>() && (!projectile || projectile->gravityScale > 0);
    const std::optional<Hit> ground = groundUnder(scene, start.location, asset);
    const Vector feet = ground ? ground->impactPoint : Vector(start.location - startHalfHeight * Vector::UnitZ());
    Placement &placement = *placementOf(&asset);
    placement.location = tidyLocation(feet + restingHeightOf(asset) * Vector::UnitZ());
    placement.rotation = tidyRotation({isLobbed ? throwingPitch : 0, start.yaw, 0});
    placement.level = scene.level->id;
}

bool dropToFloor(const Scene &scene, Asset &asset)
{
    Placement &placement = *placementOf(&asset);
    const Vector location = toVector(placement.location);
    const LevelObject *object = scene.level->find(asset.id);
    const Bounds bounds = object ? object->pose.apply(object->ownBounds()) : Bounds{location, location};
    // The trace starts from the middle, so that what has sunk a little comes back up.
    const std::optional<Hit> ground = groundUnder(scene, bounds.centre() + Vector::UnitZ(), asset);
    if (ground)
        placement.location = tidyLocation(
            location + (ground->impactPoint.z() + restingHeightOf(asset) - bounds.low.z()) * Vector::UnitZ());
    return ground.has_value();
}

} // namespace dryfire

#include "core/analysis/level/Placing.h"

#include "core/model/Limits.h"

namespace dryfire {

namespace {

constexpr double longestDrop = 100'000;
/// Steeper than 60 degrees.
constexpr double wallCosine = 0.5;

std::optional<Hit> groundUnder(const Scene &scene, const Vector &point, const Asset &asker)
{
    const std::optional<Hit> hit = scene.worldFor(asker).traceLine(point, point - longestDrop * Vector::UnitZ(),
                                                                   {Pawns::Ignore, objectIdOf(asker.id)});
    return hit && !hit->startsInside ? hit : std::nullopt;
}

std::optional<Hit> footingOf(const Scene &scene, const Character &character)
{
    if (character.stance != Posture::Standing)
        return {};
    // From the waist, so as to stay under ceilings, and failing that from the head, to get on top of a crate.
    const Vector halfUp = climbSettingsOf(scene.project, character).capsule.reach() * Vector::UnitZ();
    const std::optional<Hit> ground = groundUnder(scene, toVector(character.location) + halfUp, character);
    return ground ? ground : groundUnder(scene, toVector(character.location) + 2 * halfUp, character);
}

double tidy(double value)
{
    return std::round(value * 1e4) / 1e4 + 0.0;
}

} // namespace

ClimbProfileData climbSettingsOf(const Project &project, const Character &character)
{
    const ClimbProfileData *settings = project.find<ClimbProfile>(character.settings);
    return settings ? *settings : ClimbProfileData();
}

Climber climberOf(const Scene &scene, const Character &character)
{
    const ClimbSettings settings = climbSettingsOf(scene.project, character);
    const Matrix axes = axesOf(character.rotation);
    const std::optional<Hit> ground = footingOf(scene, character);
    return {ground ? standingCentre(*ground, settings)
                   : toVector(character.location) + settings.capsule.reach() * Vector::UnitZ(),
            axes.col(0), axes.col(2), (character.stance == Posture::Clinging ? character.climbSpeed : 0) * axes.col(2)};
}

Vector pivotOf(const Scene &scene, const Asset &asset)
{
    const std::optional<Hit> ground = asset.as<Character>() ? footingOf(scene, *asset.as<Character>()) : std::nullopt;
    return ground ? ground->impactPoint : toVector(placementOf(&asset)->location);
}

void settle(const Scene &scene, Asset &asset)
{
    if (asset.as<Character>())
        placementOf(&asset)->location = tidyLocation(pivotOf(scene, asset));
}

double restingHeightOf(const Asset &asset)
{
    constexpr double shoulderHeight = 150;
    constexpr double halfGroundDistance = 50;
    return asset.as<Launcher>() ? shoulderHeight : asset.as<Spawner>() ? halfGroundDistance : 0;
}

double hoverHeightOf(const Scene &scene, const Asset &asset)
{
    const Vector location = toVector(placementOf(&asset)->location);
    const std::optional<Hit> ground = restingHeightOf(asset) > 0 ? groundUnder(scene, location, asset) : std::nullopt;
    return ground ? location.z() - ground->impactPoint.z() : restingHeightOf(asset);
}

void placeAtHit(const Scene &scene, Asset &asset, const Hit &hit, double height)
{
    Placement &placement = *placementOf(&asset);
    const auto *character = asset.as<Character>();
    Vector spot = hit.impactPoint;
    if (std::abs(hit.impactNormal.z()) < wallCosine && !dynamic_cast<const LevelPart *>(&asset)) {
        const ClimbSettings body = character ? climbSettingsOf(scene.project, *character) : ClimbProfileData();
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
    // From the middle, so that what has sunk a little comes back up.
    const std::optional<Hit> ground = groundUnder(scene, bounds.centre() + Vector::UnitZ(), asset);
    if (ground)
        placement.location = tidyLocation(
            location + (ground->impactPoint.z() + restingHeightOf(asset) - bounds.low.z()) * Vector::UnitZ());
    return ground.has_value();
}

Point tidyLocation(const Vector &location)
{
    const Vector kept = location.cwiseMax(-limits::coordinate).cwiseMin(limits::coordinate);
    return {tidy(kept.x()), tidy(kept.y()), tidy(kept.z())};
}

Rotator tidyRotation(const Rotator &rotation)
{
    return {tidy(rotation.pitch), tidy(rotation.yaw), tidy(rotation.roll)};
}

} // namespace dryfire

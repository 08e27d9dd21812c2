#include "core/analysis/level/Ground.h"

#include "core/model/Limits.h"

namespace dryfire {

namespace {

std::optional<Hit> footingOf(const Scene &scene, const Character &character)
{
    if (character.stance != Posture::Standing)
        return {};
    // The trace starts from the waist, so as to stay under ceilings, and failing that from the head, to get on top of a
    // crate.
    const Vector halfUp = climbSettingsOf(scene.project, character).capsule.reach() * Vector::UnitZ();
    const std::optional<Hit> ground = groundUnder(scene, toVector(character.location) + halfUp, character);
    return ground ? ground : groundUnder(scene, toVector(character.location) + 2 * halfUp, character);
}

double tidy(double value)
{
    return std::round(value * 1e4) / 1e4 + 0.0;
}

} // namespace

std::optional<Hit> groundUnder(const Scene &scene, const Vector &point, const Asset &asker)
{
    constexpr double longestDrop = 100'000;
    const std::optional<Hit> hit = scene.worldFor(asker).traceLine(point, point - longestDrop * Vector::UnitZ(),
                                                                   {Pawns::Ignore, objectIdOf(asker.id)});
    return hit && !hit->startsInside ? hit : std::nullopt;
}

ClimbSettingsData climbSettingsOf(const Project &project, const Character &character)
{
    const ClimbSettingsData *settings = project.find<ClimbSettingsAsset>(character.settings);
    return settings ? *settings : ClimbSettingsData();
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

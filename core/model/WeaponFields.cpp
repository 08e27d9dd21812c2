#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RowFields.h"
#include "core/model/ShakeReach.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {
namespace {

bool hasRecoil(const Asset &asset)
{
    return asset.as<Weapon>()->model != RecoilModelId::None;
}

/// A random kick has its randomness in its own settings.
bool hasKeys(const Asset &asset)
{
    return hasRecoil(asset) && asset.as<Weapon>()->model != RecoilModelId::Random;
}

std::string remarkOnShotTimes(const Project &, const Asset &asset)
{
    return asset.as<Weapon>()->shotTimes.empty() ? "" : "Editing the fire rate scales these";
}

std::vector<Field> firingFields()
{
    return {
        bindField<Weapon, &Weapon::fireRate>(
            {.key = "fire_rate",
             .label = "Fire rate",
             .group = "Firing",
             .unit = "rpm",
             .minimum = 1,
             .maximum = 60000,
             .step = 5,
             .help = "Rounds a minute. Faster fire overlaps more kicks and changes the spray."}),
        bindField<Weapon, &Weapon::magazine>({.key = "magazine",
                                              .label = "Magazine",
                                              .group = "Firing",
                                              .unit = "shots",
                                              .minimum = 1,
                                              .maximum = limits::shots,
                                              .step = 0.2,
                                              .help = "How many shots the preview fires."}),
        bindField<Weapon, &Weapon::shotTimes>(
            {.key = "shot_times",
             .label = "Shot times",
             .group = "Firing",
             .unit = "s",
             .minimum = 0,
             .maximum = limits::firingTime,
             .isRising = true,
             .remark = remarkOnShotTimes,
             .help = "For a weapon that does not fire evenly. The fire rate takes over after the last."}),
        bindField<Weapon, &Weapon::burstShots>(
            {.key = "burst_shots",
             .label = "Burst",
             .group = "Firing",
             .unit = "shots",
             .minimum = 0,
             .maximum = limits::shots,
             .step = 0.05,
             .help = "The weapon fires this many shots and then pauses. At 0 it does not pause."}),
        bindField<Weapon, &Weapon::burstPause>(
            {.key = "burst_pause",
             .label = "Pause",
             .group = "Firing",
             .unit = "s",
             .minimum = 0.001,
             .maximum = 10,
             .step = 0.002,
             .appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->burstShots > 0; },
             .help = "The time from the last shot of one burst to the first of the next."}),
        bindField<Weapon, &Weapon::projectile>(
            {.key = "projectile",
             .label = "Projectile",
             .group = "Firing",
             .target = AssetKind::Projectile,
             .isEditorOnly = true,
             .appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->projectile != AssetId::None; },
             .help = "What the game's weapon fires, which you can throw in Bounce."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::resetTime>(
            {.key = "reset_time",
             .label = "Reset time",
             .group = "Firing",
             .unit = "s",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.005,
             .isInRow = true,
             .help = "A longer pause after a shot ends the burst and restarts the pattern. Kicks under way carry on."}),
    };
}

template <auto member>
Field bindRecoilFactor(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, member>({.key = key,
                                      .label = label,
                                      .group = "Recoil",
                                      .unit = "×",
                                      .minimum = 0,
                                      .maximum = 100,
                                      .step = 0.005,
                                      .appliesTo = hasRecoil,
                                      .help = help});
}

std::vector<Field> modelFields()
{
    return {
        bindField<Weapon, &Weapon::model>(
            {.key = "model",
             .label = "Model",
             .group = "Recoil",
             .choices = {{"control_shake", "Control shake"},
                         {"kick_and_recover", "Kick and recover"},
                         {"curve", "Curve"},
                         {"none", "None"},
                         {"random", "Random kick"}},
             .help =
                 "A control shake returns by its kick curve. In kick and recover that curve only rises, and the total "
                 "comes back after a delay. Curve recoil reads the aim straight from curves. A random kick adds a draw "
                 "for each shot."}),
        bindRecoilFactor<&Weapon::aimingRecoil>("aiming_recoil", "Aiming",
                                                "Multiplies the recoil while the player is aiming."),
        bindRecoilFactor<&Weapon::crouchingRecoil>("crouching_recoil", "Crouching",
                                                   "Multiplies the recoil while the player is crouching."),
        bindRecoilFactor<&Weapon::airborneRecoil>("airborne_recoil", "Airborne",
                                                  "Multiplies the recoil while the player is in the air."),
        bindRecoilFactor<&Weapon::movingRecoil>("moving_recoil", "Moving",
                                                "Multiplies the recoil unless the player is standing still."),
        bindField<Weapon, &Weapon::keeps>(
            {.key = "keep",
             .label = "Retiming",
             .group = "Recoil",
             .choices = {{"keys", "Keeps keys"}, {"holes", "Keeps holes"}},
             .isEditorOnly = true,
             .appliesTo = hasKeys,
             .help = "What stays when the fire rate, the model, the kick or its duration changes. "
                     "Keeping the holes solves the keys again."}),
    };
}

std::vector<Field> patternFields()
{
    std::vector<Field> fields{
        bindField<Weapon, &Weapon::pattern>({.key = "pattern",
                                             .label = "Curve",
                                             .group = "Pattern",
                                             .isInRow = true,
                                             .help = "How hard each shot kicks. Time is the shot index, from 0."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::loopStart>(
            {.key = "loop_start",
             .label = "Loop start",
             .group = "Pattern",
             .unit = "shots",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.1,
             .isInRow = true,
             .help = "Where the pattern carries on once it has run out, counted from its first key."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::loopEnd>(
            {.key = "loop_end",
             .label = "Loop end",
             .group = "Pattern",
             .unit = "shots",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.1,
             .isInRow = true,
             .help = "The loop returns to its start before this shot. If it is not past the start, that one shot "
                     "repeats."}),
        bindField<Weapon, &Weapon::kick>({.key = "kick",
                                          .label = "Curve",
                                          .group = "Kick",
                                          .isInRow = true,
                                          .help = "The shape of one kick over 0 to 1, rising and returning."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::kickDuration>(
            {.key = "kick_duration",
             .label = "Duration",
             .group = "Kick",
             .unit = "s",
             .minimum = -3600,
             .maximum = 3600,
             .step = 0.005,
             .isInRow = true,
             .help = "How long one kick lasts. Longer kicks overlap more, so the aim climbs higher."}),
    };
    for (Field &field : fields)
        field.appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->playsPattern(); };
    return fields;
}

template <auto member>
Field bindRecoveryField(Field field)
{
    field.group = "Kick";
    field.appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->model == RecoilModelId::KickAndRecover; };
    return bindField<Weapon, &Weapon::recovery, member>(std::move(field));
}

std::vector<Field> recoveryFields()
{
    return {
        bindRecoveryField<&RecoverySettings::delay>(
            {.key = "recovery_delay",
             .label = "Delay",
             .unit = "s",
             .minimum = 0,
             .maximum = 3600,
             .step = 0.002,
             .help = "From the end of the latest kick's rise until recovery starts."}),
        bindRecoveryField<&RecoverySettings::pitchSpeed>(
            {.key = "recovery_pitch_speed",
             .label = "Pitch speed",
             .unit = "/s",
             .minimum = 0,
             .maximum = 1000,
             .step = 0.05,
             .help = "At 10, about a third of the recoil is left after 0.1 s."}),
        bindRecoveryField<&RecoverySettings::yawSpeed>(
            {.key = "recovery_yaw_speed",
             .label = "Yaw speed",
             .unit = "/s",
             .minimum = 0,
             .maximum = 1000,
             .step = 0.05,
             .help = "How fast the yaw comes back. At 10, about a third is left after 0.1 s."}),
        bindRecoveryField<&RecoverySettings::countsPull>(
            {.key = "counts_pull",
             .label = "Pull counts",
             .help = "The player's pull against the recoil counts as recovery, so the aim does not sink afterwards."}),
    };
}

template <double RandomRange::*range, double Rotator::*part>
Field bindRandomField(std::string_view key, std::string_view label)
{
    const auto inDegrees = [](const Project &project, const Asset &asset) {
        const Weapon &weapon = *asset.as<Weapon>();
        const Rotator perKey = weapon.playsPattern() ? reachOfShake(project, weapon.kick)
                                                     : Rotator{weapon.curves.pitch.scale, weapon.curves.yaw.scale};
        return weapon.random.*range == 0
            ? ""
            : fmt::format("Up to {:.2g}° a shot, either way", std::abs(weapon.random.*range * perKey.*part));
    };
    return bindField<Weapon, &Weapon::random, range>(
        {.key = key,
         .label = label,
         .group = "Randomness",
         .unit = "± key",
         .minimum = 0,
         .maximum = 1000,
         .step = 0.002,
         .appliesTo = hasKeys,
         .remark = inDegrees,
         .help = "Up to this much is added to or taken from each shot's key."});
}

std::vector<Field> randomFields()
{
    return {
        bindRandomField<&RandomRange::pitch, &Rotator::pitch>("random_pitch", "Pitch"),
        bindRandomField<&RandomRange::yaw, &Rotator::yaw>("random_yaw", "Yaw"),
        bindField<Weapon, &Weapon::randomScale>(
            {.key = "random_scale",
             .label = "By shot",
             .group = "Randomness",
             .appliesTo = hasKeys,
             .help = "A curve over the shot index that multiplies the two ranges."}),
        bindField<Weapon, &Weapon::seed>(
            {.key = "seed",
             .label = "Seed",
             .group = "Randomness",
             .minimum = 0,
             .maximum = 2'147'483'647,
             .step = 0.1,
             .help = "The same seed gives the same spray and the same pellets on every platform."}),
    };
}

std::vector<Field> swayAndSolvingFields()
{
    return {
        bindField<Weapon, &Weapon::sway>({.key = "sway",
                                          .label = "Sway",
                                          .group = "Breathing",
                                          .target = AssetKind::Sway,
                                          .help = "The breathing sway, which loops while the weapon is held."}),
        bindField<Weapon, &Weapon::maxKey>(
            {.key = "max_key",
             .label = "Key limit",
             .group = "Solving",
             .unit = "±",
             .minimum = 0.001,
             .maximum = 1e6,
             .step = 0.05,
             .isEditorOnly = true,
             .appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->playsPattern(); },
             .help = "Solved keys stay within this. Higher meets more sprays, with wilder motion between shots."}),
        bindField<Weapon, &Weapon::reference>(
            {.key = "reference",
             .label = "Reference",
             .group = "Solving",
             .target = AssetKind::ReferenceSpray,
             .isEditorOnly = true,
             .help = "A measured spray that is drawn over the wall, to compare with."}),
        bindField<Weapon, &Weapon::screenshot>({.key = "screenshot",
                                                .label = "Screenshot",
                                                .group = "Solving",
                                                .target = AssetKind::Screenshot,
                                                .isEditorOnly = true,
                                                .help = "A picture of the game that is shown behind the holes."}),
    };
}

} // namespace

AssetType weaponType()
{
    std::vector<Field> fields;
    for (const std::vector<Field> &part :
         {damageFields(), firingFields(), handlingFields(), modelFields(), patternFields(), recoveryFields(),
          randomKickFields(), curveRecoilFields(), randomFields(), spreadFields(), swayAndSolvingFields()})
        fields.insert(fields.end(), part.begin(), part.end());
    // A variant takes all of those from its base.
    for (Field &field : fields)
        field.appliesTo = [own = field.appliesTo](const Asset &asset) {
            return !asset.as<Weapon>()->isVariant() && (!own || own(asset));
        };
    std::ranges::copy(variantFields(), std::back_inserter(fields));
    fields.push_back(bindField<Weapon, &Weapon::reason>(
        {.key = "reason",
         .label = "Reason",
         .group = "Patch notes",
         .isEditorOnly = true,
         .help = "Why the weapon was changed. The patch notes give it under the weapon's name."}));
    addLocationFields<Weapon>(fields);
    std::ranges::copy(definitionFields(), std::back_inserter(fields));
    return {AssetKind::Weapon, "weapons", "Weapon", "Weapons", std::make_shared<Weapon>(), std::move(fields)};
}

} // namespace dryfire

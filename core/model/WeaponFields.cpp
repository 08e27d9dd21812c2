#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RowFields.h"

namespace dryfire {
namespace {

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
             .help =
                 "Rounds a minute. Faster fire overlaps more kicks and changes the spray. It is a guess until it is "
                 "linked to the game's own number."}),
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
             .help = "For a weapon that does not fire evenly. The fire rate takes over after the last."}),
        bindField<Weapon, &Weapon::keeps>({.key = "keep",
                                           .label = "Retiming",
                                           .group = "Firing",
                                           .choices = {{"keys", "Keeps the keys"}, {"holes", "Keeps the holes"}},
                                           .isEditorOnly = true,
                                           .help = "What stays when the fire rate, the kick or its duration changes. "
                                                   "Keeping the holes solves the pattern again."}),
        bindField<Weapon, &Weapon::pattern>({.key = "pattern",
                                             .label = "Curve",
                                             .group = "Pattern",
                                             .gameName = "PatternSequence",
                                             .help = "How hard each shot kicks. Time is the shot index, from 0."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::loopStart>(
            {.key = "loop_start",
             .label = "Loop start",
             .group = "Pattern",
             .unit = "shots",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.1,
             .gameName = "LoopStartOffset",
             .help = "Where the pattern carries on once it has run out, counted from its first key."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::loopEnd>(
            {.key = "loop_end",
             .label = "Loop end",
             .group = "Pattern",
             .unit = "shots",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.1,
             .gameName = "LoopEndOffset",
             .help = "The loop returns to its start before this shot. If it is not past the start, that one shot "
                     "repeats."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::resetTime>(
            {.key = "reset_time",
             .label = "Reset time",
             .group = "Pattern",
             .unit = "s",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.005,
             .gameName = "RecoilOffsetResetTime",
             .help = "A longer pause after a shot restarts the pattern. Kicks under way carry on."}),
        bindField<Weapon, &Weapon::kick>({.key = "kick",
                                          .label = "Curve",
                                          .group = "Kick",
                                          .gameName = "SingleRecoilCurve",
                                          .help = "The shape of one kick over 0 to 1, rising and returning."}),
        bindField<Weapon, &Weapon::recoil, &RecoilSettings::kickDuration>(
            {.key = "kick_duration",
             .label = "Duration",
             .group = "Kick",
             .unit = "s",
             .minimum = -3600,
             .maximum = 3600,
             .step = 0.005,
             .gameName = "SingleRecoilDuration",
             .help = "How long one kick lasts. Longer kicks overlap more, so the aim climbs higher."}),
    };
}

template <auto member>
Field bindRecoveryField(Field field)
{
    field.group = "Kick";
    field.appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->model == RecoilModel::KickAndRecover; };
    return bindField<Weapon, &Weapon::recovery, member>(std::move(field));
}

std::vector<Field> recoveryFields()
{
    return {
        bindField<Weapon, &Weapon::model>(
            {.key = "model",
             .label = "Model",
             .group = "Kick",
             .choices = {{"control_shake", "Control shake"}, {"kick_and_recover", "Kick and recover"}},
             .help = "A control shake returns by its curve. In kick and recover the curve only rises, and the total "
                     "comes back after a delay."}),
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
        bindRecoveryField<&RecoverySettings::yawSpeed>({.key = "recovery_yaw_speed",
                                                        .label = "Yaw speed",
                                                        .unit = "/s",
                                                        .minimum = 0,
                                                        .maximum = 1000,
                                                        .step = 0.05,
                                                        .help = "The same for yaw."}),
        bindRecoveryField<&RecoverySettings::countsPull>(
            {.key = "counts_pull",
             .label = "Pull counts",
             .help = "The player's pull against the recoil counts as recovery, so the aim does not sink afterwards."}),
    };
}

std::vector<Field> layerFields()
{
    const auto range = [](std::string_view key, std::string_view label) {
        return Field{.key = key,
                     .label = label,
                     .group = "Randomness",
                     .unit = "±",
                     .minimum = 0,
                     .maximum = 1000,
                     .step = 0.002,
                     .help = "Up to this much is added to or taken from each shot's key."};
    };
    return {
        bindField<Weapon, &Weapon::random, &RandomRange::pitch>(range("random_pitch", "Pitch")),
        bindField<Weapon, &Weapon::random, &RandomRange::yaw>(range("random_yaw", "Yaw")),
        bindField<Weapon, &Weapon::randomScale>(
            {.key = "random_scale",
             .label = "By shot",
             .group = "Randomness",
             .help = "A curve over the shot index that multiplies the two ranges."}),
        bindField<Weapon, &Weapon::seed>({.key = "seed",
                                          .label = "Seed",
                                          .group = "Randomness",
                                          .minimum = 0,
                                          .maximum = 2'147'483'647,
                                          .step = 0.1,
                                          .help = "The same seed gives the same spray on every platform."}),
        bindField<Weapon, &Weapon::sway>({.key = "sway",
                                          .label = "Sway",
                                          .group = "Breathing",
                                          .target = AssetKind::Sway,
                                          .help = "Loops while the weapon is held."}),
        bindField<Weapon, &Weapon::maxKey>(
            {.key = "max_key",
             .label = "Key limit",
             .group = "Solving",
             .unit = "±",
             .minimum = 0.001,
             .maximum = 1e6,
             .step = 0.05,
             .isEditorOnly = true,
             .help = "Solved keys stay within this. Higher meets more sprays, with wilder motion between shots."}),
        bindField<Weapon, &Weapon::reference>({.key = "reference",
                                               .label = "Reference",
                                               .group = "Solving",
                                               .target = AssetKind::ReferenceSpray,
                                               .isEditorOnly = true,
                                               .help = "Laid over the wall as a ghost."}),
        bindField<Weapon, &Weapon::backdrop>({.key = "screenshot",
                                              .label = "Screenshot",
                                              .group = "Solving",
                                              .target = AssetKind::Backdrop,
                                              .isEditorOnly = true,
                                              .help = "Laid behind the wall."}),
    };
}

} // namespace

AssetType weaponType()
{
    std::vector<Field> fields = firingFields();
    for (const std::vector<Field> &more : {recoveryFields(), layerFields()})
        fields.insert(fields.end(), more.begin(), more.end());
    addLocationFields<Weapon>(fields);
    return {AssetKind::Weapon, "weapons", "Weapon", "Weapons", std::make_shared<Weapon>(), std::move(fields)};
}

} // namespace dryfire

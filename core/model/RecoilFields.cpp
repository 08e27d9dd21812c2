#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

AssetType settingsType()
{
    std::vector<Field> fields{
        bindField<ProjectSettings, &ProjectSettings::inputScale>(
            {.key = "input_scale",
             .label = "Input scale",
             .group = "Controller input",
             .unit = "×",
             .minimum = -100,
             .maximum = 100,
             .partLabels = {"Pitch", "Yaw", "Roll"},
             .help = "The game multiplies every shake by this. Unreal's default is -2.5, 2.5, 1. With legacy input "
                     "scales turned off it is 1, 1, 1."}),
    };
    return {
        AssetKind::Settings, "settings", "Project settings", "Project settings", std::make_shared<ProjectSettings>(),
        std::move(fields)};
}

AssetType curveType()
{
    std::vector<Field> fields{
        bindField<CurveAsset, &CurveAsset::curveClass>(
            {.key = "class",
             .label = "Class",
             .group = "In the game",
             .choices = {{"vector", "CurveVector"}, {"float", "CurveFloat"}},
             .appliesTo =
                 [](const Asset &asset) {
                     // Turning a curve with yaw or roll keys into a CurveFloat would hide them.
                     const auto &channels = asset.as<CurveAsset>()->curve.channels;
                     return channels[1].keys.empty() && channels[2].keys.empty();
                 },
             .help = "A CurveVector has pitch, yaw and roll. A CurveFloat has only the first."}),
        bindField<CurveAsset, &CurveAsset::gamePath>(
            {.key = "game_path",
             .label = "Game path",
             .group = "In the game",
             .help = "The package that exported weapons refer to, such as /Game/Curves/CV_Rifle. When empty, the "
                     "curve is expected in /Game/Dryfire."}),
        bindField<CurveAsset, &CurveAsset::sourceFile>({.key = "source_file",
                                                        .label = "Imported from",
                                                        .group = "In the game",
                                                        .help = "Importing this file again updates this curve.",
                                                        .type = FieldType::File}),
    };
    return {AssetKind::Curve, "curves", "Curve", "Curves", std::make_shared<CurveAsset>(), std::move(fields)};
}

AssetType weaponType()
{
    std::vector<Field> fields{
        bindField<Weapon, &Weapon::fireRate>(
            {.key = "fire_rate",
             .label = "Fire rate",
             .group = "Firing",
             .unit = "rpm",
             .minimum = 1,
             .maximum = 60000,
             .step = 5,
             .help = "Rounds a minute. Faster fire overlaps more kicks and changes the spray. The game's recoil data "
                     "does not hold it."}),
        bindField<Weapon, &Weapon::magazine>(
            {.key = "magazine",
             .label = "Magazine",
             .group = "Firing",
             .unit = "shots",
             .minimum = 1,
             .maximum = limits::shots,
             .step = 0.2,
             .help = "How many shots the preview fires. The game's recoil data does not hold it."}),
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
    return {AssetKind::Weapon, "weapons", "Weapon", "Weapons", std::make_shared<Weapon>(), std::move(fields)};
}

AssetType aimPunchType()
{
    std::vector<Field> fields{
        bindField<AimPunch, &AimPunch::curve>({.key = "curve",
                                               .label = "Curve",
                                               .group = "Shake",
                                               .gameName = "ControlShakeCurve",
                                               .help = "The shape of the flinch over 0 to 1."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::duration>({.key = "duration",
                                                                            .label = "Duration",
                                                                            .group = "Shake",
                                                                            .unit = "s",
                                                                            .minimum = -3600,
                                                                            .maximum = 3600,
                                                                            .step = 0.005,
                                                                            .gameName = "Duration",
                                                                            .help = "How long the flinch lasts."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::baseMagnitude>(
            {.key = "base_magnitude",
             .label = "Normal hit",
             .group = "Magnitude",
             .unit = "×",
             .minimum = -1e6,
             .maximum = 1e6,
             .gameName = "BaseMagnitude",
             .help = "Multiplies the curve. The hit's direction shares it between pitch and yaw."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::criticalMagnitude>(
            {.key = "critical_magnitude",
             .label = "Critical hit",
             .group = "Magnitude",
             .unit = "×",
             .minimum = -1e6,
             .maximum = 1e6,
             .gameName = "CriticalMagnitude",
             .help = "Takes the place of the normal magnitude on a critical hit."}),
    };
    return {AssetKind::AimPunch,          "aim_punches",    "Aim punch", "Aim punches",
            std::make_shared<AimPunch>(), std::move(fields)};
}

} // namespace dryfire

#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/PlacementFields.h"
#include "core/model/RowFields.h"
#include "core/model/ShakeReach.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

template <double AimPunchSettings::*magnitude>
std::string punchInDegrees(const Project &project, const Asset &asset)
{
    const AimPunch &hit = *asset.as<AimPunch>();
    return fmt::format("{:.2g}° from the front",
                       std::abs(hit.punch.*magnitude) * reachOfShake(project, hit.curve).pitch);
}

} // namespace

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
             .help = "The game multiplies every shake by this. Unreal's default is -2.5, 2.5, 1. With legacy input "
                     "scales turned off it is 1, 1, 1."}),
        bindField<ProjectSettings, &ProjectSettings::gravity>(
            {.key = "gravity",
             .label = "Gravity",
             .group = "World",
             .unit = "cm/s²",
             .minimum = -limits::gravity,
             .maximum = limits::gravity,
             .step = 1,
             .help = "It pulls projectiles down, unless a map has a gravity of its own."}),
        bindField<ProjectSettings, &ProjectSettings::vitals, &Vitals::health>(
            {.key = "health",
             .label = "Health",
             .group = "Target",
             .unit = "HP",
             .minimum = 0.001,
             .maximum = 1e9,
             .step = 0.5,
             .isEditorOnly = true,
             .help = "The health of the target in Balance and on the firing range."}),
        bindField<ProjectSettings, &ProjectSettings::vitals, &Vitals::armour>(
            {.key = "armour",
             .label = "Armour",
             .group = "Target",
             .unit = "HP",
             .minimum = 0,
             .maximum = 1e9,
             .step = 0.5,
             .isEditorOnly = true,
             .help = "The target's armour or shield."}),
        bindField<ProjectSettings, &ProjectSettings::vitals, &Vitals::armourAbsorbs>(
            {.key = "armour_absorbs",
             .label = "Absorbs",
             .group = "Target",
             .unit = "×",
             .minimum = 0,
             .maximum = 1,
             .step = 0.005,
             .isEditorOnly = true,
             .help = "The share of each hit that the armour takes, for as long as it lasts."}),
        playerField<ProjectSettings>(
            "Whose moves an audit follows in the main level. With none, the first climb settings count."),
        bindField<ProjectSettings, &ProjectSettings::gameFolder>(
            {.key = "game_folder",
             .label = "Game folder",
             .group = "In the game",
             .isEditorOnly = true,
             .appliesTo = [](const Asset &) { return false; },
             .help = "The game that Apply writes to. The first import from a game sets this.",
             .type = FieldType::File}),
        bindField<ProjectSettings, &ProjectSettings::recoilDataPath>(
            {.key = "recoil_data_asset",
             .label = "Recoil data asset",
             .group = "In the game",
             .isEditorOnly = true,
             .help = "The package that takes new weapons. The first one imported sets this."}),
        bindField<ProjectSettings, &ProjectSettings::punchDataPath>(
            {.key = "aim_punch_data_asset",
             .label = "Aim punch data asset",
             .group = "In the game",
             .isEditorOnly = true,
             .help = "The package that takes new aim punches."}),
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
             .appliesTo = [](const Asset &asset) { return asset.links.empty(); },
             .help = "Its package, such as /Game/Curves/CV_Rifle. When empty, Apply puts it beside the curves like "
                     "it, and an export expects it in /Game/Dryfire."}),
        bindField<CurveAsset, &CurveAsset::sourceFile>({.key = "source_file",
                                                        .label = "Imported from",
                                                        .group = "In the game",
                                                        .isSourceOnly = true,
                                                        .isEditorOnly = true,
                                                        .help = "Importing this file again updates this curve.",
                                                        .type = FieldType::File}),
        bindField<CurveAsset, &CurveAsset::sourceHash>(
            {.key = "source_hash",
             .label = "Fingerprint",
             .group = "In the game",
             .isEditorOnly = true,
             .appliesTo = [](const Asset &) { return false; },
             .help = "The SHA-256 of its .uasset when that was last imported or applied."}),
        bindField<CurveAsset, &CurveAsset::followsVariant>(
            {.key = "follows_variant",
             .label = "Follows a variant",
             .group = "In the game",
             .isEditorOnly = true,
             .appliesTo = [](const Asset &) { return false; },
             .help =
                 "It is a variant's scaled copy of a curve of its base, and is made afresh whenever that changes."}),
    };
    return {AssetKind::Curve, "curves", "Curve", "Curves", std::make_shared<CurveAsset>(), std::move(fields)};
}

AssetType aimPunchType()
{
    std::vector<Field> fields{
        bindField<AimPunch, &AimPunch::curve>({.key = "curve",
                                               .label = "Curve",
                                               .group = "Shake",
                                               .isInRow = true,
                                               .help = "The shape of the flinch over 0 to 1."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::duration>({.key = "duration",
                                                                            .label = "Duration",
                                                                            .group = "Shake",
                                                                            .unit = "s",
                                                                            .minimum = -3600,
                                                                            .maximum = 3600,
                                                                            .step = 0.005,
                                                                            .isInRow = true,
                                                                            .help = "How long the flinch lasts."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::baseMagnitude>(
            {.key = "base_magnitude",
             .label = "Normal hit",
             .group = "Magnitude",
             .unit = "×",
             .minimum = -1e6,
             .maximum = 1e6,
             .isInRow = true,
             .remark = punchInDegrees<&AimPunchSettings::baseMagnitude>,
             .help = "Multiplies the curve. The hit's direction shares it between pitch and yaw."}),
        bindField<AimPunch, &AimPunch::punch, &AimPunchSettings::criticalMagnitude>(
            {.key = "critical_magnitude",
             .label = "Critical hit",
             .group = "Magnitude",
             .unit = "×",
             .minimum = -1e6,
             .maximum = 1e6,
             .isInRow = true,
             .remark = punchInDegrees<&AimPunchSettings::criticalMagnitude>,
             .help = "Takes the place of the normal magnitude on a critical hit."}),
    };
    addLocationFields<AimPunch>(fields);
    return {AssetKind::AimPunch,          "aim_punches",    "Aim punch", "Aim punches",
            std::make_shared<AimPunch>(), std::move(fields)};
}

} // namespace dryfire

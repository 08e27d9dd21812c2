#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ShakeReach.h"
#include "core/model/SprayAssets.h"

#include <fmt/format.h>

namespace dryfire {

AssetType swayType()
{
    const auto inDegrees = [](const Project &project, const Asset &asset) {
        const Rotator reach = asset.as<Sway>()->magnitude * reachOfShake(project, asset.as<Sway>()->curve);
        return fmt::format("{:.2g}° in pitch, {:.2g}° in yaw", std::abs(reach.pitch), std::abs(reach.yaw));
    };
    std::vector<Field> fields{
        bindField<Sway, &Sway::curve>({.key = "curve",
                                       .label = "Curve",
                                       .group = "Shake",
                                       .isInRow = true,
                                       .help = "Runs in real seconds and wraps at its length."}),
        bindField<Sway, &Sway::magnitude>({.key = "magnitude",
                                           .label = "Magnitude",
                                           .group = "Shake",
                                           .unit = "×",
                                           .minimum = -1e6,
                                           .maximum = 1e6,
                                           .step = 0.002,
                                           .isInRow = true,
                                           .remark = inDegrees,
                                           .help = "Multiplies the curve's pitch, yaw and roll."}),
    };
    return {AssetKind::Sway, "sways", "Sway", "Sways", std::make_shared<Sway>(), std::move(fields)};
}

AssetType referenceSprayType()
{
    const auto angles = [](std::string_view key, std::string_view label, std::string_view help) {
        return Field{.key = key,
                     .label = label,
                     .group = "Holes",
                     .unit = "°",
                     .minimum = -limits::sprayAngle,
                     .maximum = limits::sprayAngle,
                     .help = help};
    };
    std::vector<Field> fields{
        bindField<ReferenceSpray, &ReferenceSpray::pitch>(
            angles("pitch", "Up", "The angle of each hole from the point of aim.")),
        bindField<ReferenceSpray, &ReferenceSpray::yaw>(
            angles("yaw", "Right", "The angle of each hole from the point of aim.")),
        bindField<ReferenceSpray, &ReferenceSpray::times>(
            {.key = "times",
             .label = "Times",
             .group = "Holes",
             .unit = "s",
             .minimum = 0,
             .maximum = limits::firingTime,
             .isRising = true,
             .help = "When each shot was fired. Solving for the spray gives them to the weapon."}),
    };
    return {AssetKind::ReferenceSpray,          "reference_sprays", "Reference", "Reference sprays",
            std::make_shared<ReferenceSpray>(), std::move(fields)};
}

AssetType screenshotType()
{
    const auto percent = [](std::string_view key, std::string_view label, std::string_view help) {
        return Field{.key = key,
                     .label = label,
                     .group = "Picture",
                     .unit = "%",
                     .minimum = 0,
                     .maximum = 100,
                     .step = 0.1,
                     .help = help};
    };
    std::vector<Field> fields{
        bindField<Screenshot, &Screenshot::file>({.key = "file",
                                                  .label = "File",
                                                  .group = "Picture",
                                                  .help = "The project refers to it and holds no copy.",
                                                  .type = FieldType::File}),
        bindField<Screenshot, &Screenshot::fieldOfView>(
            {.key = "width",
             .label = "Width",
             .group = "Picture",
             .unit = "°",
             .minimum = 0.1,
             .maximum = 170,
             .step = 0.1,
             .help = "Its scale. For a whole screen this is the game's horizontal field of view."}),
        bindField<Screenshot, &Screenshot::aimAcross>(
            percent("aim_across", "Aim across", "Where the first shot hit, from the left.")),
        bindField<Screenshot, &Screenshot::aimDown>(
            percent("aim_down", "Aim down", "Where the first shot hit, from the top.")),
        bindField<Screenshot, &Screenshot::opacity>(percent("opacity", "Opacity", "How strongly it shows.")),
    };
    return {AssetKind::Screenshot,          "screenshots",    "Screenshot", "Screenshots",
            std::make_shared<Screenshot>(), std::move(fields)};
}

AssetType triggerScriptType()
{
    std::vector<Field> fields{
        bindField<TriggerScript, &TriggerScript::steps>(
            {.key = "steps",
             .label = "Steps",
             .group = "Script",
             .help = "With commas between them: fire 5, or just fire for the magazine; wait 0.3; hit or crit, now or "
                     "as in hit at 1.2 from left; swap; repeat 3, for the steps since the last repeat."}),
        bindField<TriggerScript, &TriggerScript::punch>({.key = "punch",
                                                         .label = "Hit by",
                                                         .group = "Script",
                                                         .target = AssetKind::AimPunch,
                                                         .help = "The aim punch that the steps hit and crit play."}),
        bindField<TriggerScript, &TriggerScript::otherWeapon>(
            {.key = "other_weapon",
             .label = "Swap to",
             .group = "Script",
             .target = AssetKind::Weapon,
             .help = "Swap changes to this weapon, and the next swap changes back."}),
    };
    return {AssetKind::TriggerScript,          "trigger_scripts", "Script", "Trigger scripts",
            std::make_shared<TriggerScript>(), std::move(fields)};
}

} // namespace dryfire

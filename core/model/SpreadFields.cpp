#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

namespace {

std::function<bool(const Asset &)> forSpreadBy(SpreadModel model)
{
    return [model](const Asset &asset) { return asset.as<Weapon>()->spread.model == model; };
}

template <auto member>
Field bindHeatCurve(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, member>({.key = key,
                                      .label = label,
                                      .group = "Spread",
                                      .takesAnyCurve = true,
                                      .appliesTo = forSpreadBy(SpreadModel::Heat),
                                      .help = help});
}

template <auto member>
Field bindHeatFactor(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, &Weapon::spread, &SpreadSettings::heat, member>(
        {.key = key,
         .label = label,
         .group = "Spread",
         .unit = "×",
         .minimum = 0,
         .maximum = 1000,
         .step = 0.005,
         .appliesTo = forSpreadBy(SpreadModel::Heat),
         .help = help});
}

template <auto member>
Field bindHalfAngle(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, &Weapon::spread, &SpreadSettings::stance, member>(
        {.key = key,
         .label = label,
         .group = "Spread",
         .unit = "± °",
         .minimum = 0,
         .maximum = 180,
         .appliesTo = forSpreadBy(SpreadModel::Stance),
         .help = help});
}

std::vector<Field> heatFields()
{
    using Heat = HeatSpreadSettings;
    return {
        bindHeatCurve<&Weapon::spreadAngle>("spread_angle", "Angle",
                                            "The cone's full angle in degrees, over heat. Without a curve it is 0."),
        bindHeatCurve<&Weapon::heatPerShot>("heat_per_shot", "Heating",
                                            "The heat that a shot adds, over heat. Without a curve it is 1."),
        bindHeatCurve<&Weapon::cooling>("cooling", "Cooling",
                                        "The heat that is lost each second, over heat. Without a curve it is 2."),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::heat, &Heat::coolingDelay>(
            {.key = "cooling_delay",
             .label = "Cools after",
             .group = "Spread",
             .unit = "s",
             .minimum = 0,
             .maximum = 3600,
             .step = 0.002,
             .appliesTo = forSpreadBy(SpreadModel::Heat),
             .help = "The time from a shot until cooling starts. Leave it at 0 to match Lyra, whose own delay has no "
                     "effect."}),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::heat, &Heat::hasFirstShotAccuracy>(
            {.key = "first_shot_accuracy",
             .label = "Exact 1st shot",
             .group = "Spread",
             .appliesTo = forSpreadBy(SpreadModel::Heat),
             .help = "A cold weapon has no spread while the player aims and stands still on the ground."}),
        bindHeatFactor<&Heat::aiming>("spread_aiming", "Aiming", "Multiplies the angle while the player is aiming."),
        bindHeatFactor<&Heat::still>("spread_still", "Still", "Multiplies the angle while the player stands still."),
        bindHeatFactor<&Heat::crouching>("spread_crouching", "Crouching",
                                         "Multiplies the angle while the player crouches."),
        bindHeatFactor<&Heat::airborne>("spread_airborne", "Airborne",
                                        "Multiplies the angle while the player is in the air."),
    };
}

std::vector<Field> stanceFields()
{
    using Angles = StanceSpreadSettings;
    return {
        bindHalfAngle<&Angles::hip>("stance_hip", "Hip", "The half angle while the player is upright and not aiming."),
        bindHalfAngle<&Angles::crouching>("stance_crouching", "Crouching",
                                          "The half angle while the player crouches and is not aiming."),
        bindHalfAngle<&Angles::walking>("stance_walking", "Walk adds", "It is added while the player moves upright."),
        bindHalfAngle<&Angles::perShot>("stance_per_shot", "Shot adds",
                                        "It is added for each earlier shot since the pattern restarted."),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::stance, &Angles::maxShots>(
            {.key = "stance_max_shots",
             .label = "Up to shot",
             .group = "Spread",
             .unit = "shots",
             .minimum = 0,
             .maximum = limits::shots,
             .step = 0.1,
             .appliesTo = forSpreadBy(SpreadModel::Stance),
             .help = "No more than this many shots add to the spread."}),
        bindHalfAngle<&Angles::aiming>("stance_aiming", "Aiming",
                                       "The half angle while the player is aiming. Nothing is added to it."),
        bindHalfAngle<&Angles::airborne>(
            "stance_airborne", "Airborne",
            "The half angle while the player is in the air and not aiming. Nothing is added to it."),
    };
}

std::vector<Field> pelletFields()
{
    const auto hasSpread = std::not_fn(forSpreadBy(SpreadModel::None));
    return {
        bindField<Weapon, &Weapon::spread, &SpreadSettings::shape>(
            {.key = "spread_shape",
             .label = "Shape",
             .group = "Spread",
             .choices = {{"cone", "Cone"}, {"box", "Box"}},
             .appliesTo = hasSpread,
             .help = "A box is filled evenly, and is as wide and as high as the full angle."}),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::exponent>(
            {.key = "spread_exponent",
             .label = "Exponent",
             .group = "Spread",
             .unit = "power",
             .minimum = 0.01,
             .maximum = 100,
             .step = 0.005,
             .appliesTo = hasSpread,
             .help = "At 0.5 a cone is filled evenly, and higher values crowd its centre. Unreal's random cone behaves "
                     "as 1."}),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::aspect>(
            {.key = "spread_aspect",
             .label = "Width",
             .group = "Spread",
             .unit = "×",
             .minimum = 0,
             .maximum = 100,
             .step = 0.005,
             .appliesTo = hasSpread,
             .help = "Multiplies the spread to the left and the right."}),
        bindField<Weapon, &Weapon::spread, &SpreadSettings::pellets>(
            {.key = "pellets",
             .label = "Pellets",
             .group = "Spread",
             .minimum = 1,
             .maximum = maxPellets,
             .step = 0.05,
             .help = "Each is spread and does damage by itself. A shot adds heat and recoil once."}),
    };
}

} // namespace

std::vector<Field> spreadFields()
{
    std::vector<Field> fields{bindField<Weapon, &Weapon::spread, &SpreadSettings::model>(
        {.key = "spread",
         .label = "Spread",
         .group = "Spread",
         .choices = {{"none", "None"}, {"heat", "By heat"}, {"stance", "By stance"}},
         .help = "Spread moves the bullets and never the aim. By heat it follows curves, as in Lyra. By stance it is a "
                 "sum of fixed angles."})};
    for (const std::vector<Field> &part : {heatFields(), stanceFields(), pelletFields()})
        fields.insert(fields.end(), part.begin(), part.end());
    return fields;
}

} // namespace dryfire

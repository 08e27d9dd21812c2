#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

namespace {

template <auto member>
Field bindMultiplier(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Modifier, member>({.key = key,
                                        .label = label,
                                        .group = "Multiplies",
                                        .unit = "×",
                                        .minimum = 0,
                                        .maximum = 100,
                                        .step = 0.005,
                                        .help = help});
}

} // namespace

AssetType modifierType()
{
    std::vector<Field> fields{
        bindMultiplier<&Modifier::pitchRecoil>("pitch_recoil", "Pitch recoil", "Multiplies how far the aim climbs."),
        bindMultiplier<&Modifier::yawRecoil>("yaw_recoil", "Yaw recoil", "Multiplies how far the aim goes sideways."),
        bindMultiplier<&Modifier::randomRange>("random_range", "Randomness", "Multiplies both random ranges."),
        bindMultiplier<&Modifier::spread>("spread", "Spread", "Multiplies the spread's angle."),
        bindMultiplier<&Modifier::fireRate>("fire_rate", "Fire rate",
                                            "Multiplies the fire rate. The keys stay, so the spray may change."),
        bindMultiplier<&Modifier::magazine>("magazine", "Magazine", "Multiplies the magazine, which is then rounded."),
        bindMultiplier<&Modifier::damage>("damage", "Damage", "Multiplies the damage."),
    };
    return {AssetKind::Modifier, "modifiers", "Modifier", "Modifiers", std::make_shared<Modifier>(), std::move(fields)};
}

std::vector<Field> variantFields()
{
    return {
        bindField<Weapon, &Weapon::base>(
            {.key = "base",
             .label = "Base",
             .group = "Variant",
             .target = AssetKind::Weapon,
             .isEditorOnly = true,
             .help = "A weapon that has a base is a variant. It takes all of the base's settings, times its modifiers, "
                     "and follows every later edit. Without its base it keeps the values that it has."}),
        bindField<Weapon, &Weapon::modifiers>(
            {.key = "modifiers",
             .label = "Modifiers",
             .group = "Variant",
             .target = AssetKind::Modifier,
             .isEditorOnly = true,
             .appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->isVariant(); },
             .help = "They are multiplied together."}),
    };
}

} // namespace dryfire

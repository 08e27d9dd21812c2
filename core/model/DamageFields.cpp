#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/Limits.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ShownNumbers.h"

#include <fmt/format.h>

namespace dryfire {

std::vector<Field> damageFields()
{
    const auto whereItIs = [](const Project &project, const Asset &asset) {
        const double stored = asset.as<Weapon>()->damage.perPellet;
        const double factor = pointBlankFactor(project, *asset.as<Weapon>());
        return factor == 1 ? "" : fmt::format("{:.4g} times the falloff's {:.4g}", stored, factor);
    };
    return {
        bindField<Weapon, &Weapon::damage, &DamageSettings::perPellet>(
            {.key = "damage",
             .label = "Damage",
             .group = "Damage",
             .unit = "health",
             .minimum = 0,
             .maximum = 1e9,
             .step = 0.1,
             .remark = whereItIs,
             .help = "What one pellet does to the body. The editor shows it at point blank; the stored number is "
                     "before the falloff."}),
        bindField<Weapon, &Weapon::falloff>(
            {.key = "falloff",
             .label = "Falloff",
             .group = "Damage",
             .takesAnyCurve = true,
             .help = "A curve over the distance in centimetres that multiplies the damage."}),
        bindField<Weapon, &Weapon::damage, &DamageSettings::headMultiplier>(
            {.key = "head_multiplier",
             .label = "Head",
             .group = "Damage",
             .unit = "×",
             .minimum = 0,
             .maximum = 1000,
             .help = "Multiplies the damage of a hit to the head."}),
        bindField<Weapon, &Weapon::damage, &DamageSettings::limbMultiplier>(
            {.key = "limb_multiplier",
             .label = "Limb",
             .group = "Damage",
             .unit = "×",
             .minimum = 0,
             .maximum = 1000,
             .help = "Multiplies the damage of a hit more than 48 cm under the point of aim."}),
        bindField<Weapon, &Weapon::damage, &DamageSettings::maxRange>({.key = "max_range",
                                                                       .label = "Range",
                                                                       .group = "Damage",
                                                                       .unit = "cm",
                                                                       .minimum = 0,
                                                                       .maximum = limits::coordinate,
                                                                       .step = 20,
                                                                       .help = "A pellet hits nothing beyond it."}),
    };
}

} // namespace dryfire

#include "core/model/ShownNumbers.h"

#include "core/model/AssetEdits.h"
#include "core/model/KeyEdits.h"
#include "core/model/LinkedSettings.h"
#include "core/model/WeaponCurves.h"

namespace dryfire {

namespace {

const Weapon *weaponIfDamage(const Asset &asset, const Field &field)
{
    return field.key == "damage" ? asset.as<Weapon>() : nullptr;
}

} // namespace

double pointBlankFactor(const Project &project, const WeaponData &weapon)
{
    const VectorCurve *falloff = curveOf(project, weapon.falloff);
    const double factor = falloff ? falloff->channels[0].evaluate(0) : 1;
    return factor > 0 ? factor : 1;
}

double shownNumber(const Project &project, const Asset &asset, const Field &field)
{
    const Weapon *weapon = weaponIfDamage(asset, field);
    return settingAsNumber(asset, field) * (weapon ? pointBlankFactor(project, *weapon) : 1);
}

void setShownNumber(Project &project, AssetId asset, const Field &field, double number)
{
    if (const Weapon *weapon = weaponIfDamage(*project.find(asset), field)) {
        const double factor = pointBlankFactor(project, *weapon);
        if (factor > 1 && number > 0 && weapon->damage.perPellet == 1
            && !isSharedWithOthers(project, asset, weapon->falloff)) {
            project.update<CurveAsset>(weapon->falloff, [&](CurveAsset &falloff) {
                falloff.curve = scaledValues(falloff.curve, {std::min(number, field.maximum) / factor, 1, 1});
            });
            return;
        }
        number /= factor;
    }
    number = std::clamp(number, field.minimum, field.maximum);
    project.updateAsset(asset, [&](Asset &changed) {
        editValue(changed, field,
                  field.type == FieldType::Integer ? FieldValue(int(std::lround(number))) : FieldValue(number));
    });
}

} // namespace dryfire

#include "core/sync/LinkedValues.h"

#include "core/sync/ChangeWording.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

CurveData ourCurve(const LinkedSetting &setting, const unreal::StoredValue &stored)
{
    CurveData curve = *setting.asset->as<CurveAsset>();
    if (stored.isSimpleCurve)
        curve.curve.channels[0] = unreal::withoutUnusedTangents(curve.curve.channels[0]);
    return curve;
}

double ourStoredNumber(const LinkedSetting &setting)
{
    return setting.link.conversion.toStored(settingAsNumber(*setting.asset, *setting.field));
}

std::string wordsForSetting(const Field &field, double number)
{
    if (field.type == FieldType::Switch)
        return number != 0 ? "on" : "off";
    return fmt::format("{}{}{}", float(number), field.unit.empty() || field.unit == "°" ? "" : " ",
                       field.unit == "×" ? "times" : field.unit);
}

std::string wordsForStored(const LinkedSetting &setting, const GameValues &values)
{
    return wordsForSetting(*setting.field,
                           settingFor(*setting.field, setting.link.conversion, numberIn(values).value_or(0)));
}

} // namespace

std::vector<LinkedSetting> linkedSettingsOf(const Project &project)
{
    std::vector<LinkedSetting> settings;
    for (const auto &asset : project.assets()) {
        for (const auto &[key, link] : asset->links) {
            const Field *field = assetType(asset->kind()).field(key);
            if (link.source != ValueSource::Config && (field ? canBeLinked(*field) : asset->kind() == AssetKind::Curve))
                settings.push_back({asset.get(), key, link, field});
        }
    }
    return settings;
}

unreal::StoredValue readLinkedValue(unreal::PackageStore &store, const LinkedSetting &setting)
{
    return readStoredValue(store, setting.link.address,
                           setting.field ? unreal::StoredKind::Number : unreal::StoredKind::Curve);
}

std::optional<GameValues> theirValues(const LinkedSetting &setting, const unreal::StoredValue &stored)
{
    if (!setting.field)
        return stored.curve ? std::optional(curveValues(*stored.curve)) : std::nullopt;
    if (stored.number)
        return numberValues(*stored.number);
    return stored.problem.empty() && setting.link.fallback ? std::optional(numberValues(setting.link.fallback->value))
                                                           : std::nullopt;
}

GameValues ourValues(const LinkedSetting &setting, const unreal::StoredValue &stored, const Base *base)
{
    if (!setting.field)
        return curveValues(ourCurve(setting, stored));
    for (const GameValues &known :
         {base ? base->values : GameValues(), theirValues(setting, stored).value_or(GameValues())}) {
        const std::optional<double> number = numberIn(known);
        if (number
            && agree(settingFor(*setting.field, setting.link.conversion, *number),
                     settingAsNumber(*setting.asset, *setting.field)))
            return known;
    }
    return numberValues(ourStoredNumber(setting));
}

unreal::ValueEdit editFor(const LinkedSetting &setting, const unreal::StoredValue &stored)
{
    if (!setting.field)
        return {setting.link.address, ourCurve(setting, stored)};
    return {setting.link.address, ourStoredNumber(setting),
            setting.link.fallback ? std::optional(setting.field->type) : std::nullopt};
}

std::string describeStep(const LinkedSetting &setting, const GameValues &from, const GameValues &to)
{
    return fmt::format("{} from {} to {}", lowerCase(setting.field->label), wordsForStored(setting, from),
                       wordsForStored(setting, to));
}

std::string describeConflict(const LinkedSetting &setting, const unreal::StoredValue &stored)
{
    if (!setting.field)
        return describeConflict(ourCurve(setting, stored), *stored.curve);
    return fmt::format("Changed on both sides: {} is {} here and {} in the game.", lowerCase(setting.field->label),
                       wordsForSetting(*setting.field, settingAsNumber(*setting.asset, *setting.field)),
                       wordsForStored(setting, *theirValues(setting, stored)));
}

} // namespace dryfire

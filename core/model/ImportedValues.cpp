#include "core/model/ImportedValues.h"

#include "core/model/GameRows.h"
#include "core/model/LinkedSettings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

std::string textOfCurve(const CurveAsset &curve)
{
    const auto [package, part, property] = addressOfCurve(curve);
    if (package.empty())
        return curve.name;
    return property.empty() ? package : fmt::format("{}:{}:{}", package, part, property);
}

std::optional<FieldValue> asFieldValue(const Project &project, const Field &field, const GameValue &value)
{
    if (const auto *number = std::get_if<double>(&value)) {
        const bool takesNumber =
            field.type == FieldType::Number || field.type == FieldType::Integer || field.linksToSwitch();
        return takesNumber ? std::optional(valueOfNumber(field, settingFor(field, {}, *number))) : std::nullopt;
    }
    const auto &text = std::get<std::string>(value);
    if (const auto choice = std::ranges::find(field.choices, text, &Choice::key); choice != field.choices.end())
        return int(choice - field.choices.begin());
    if (!field.refersToCurve())
        return field.type == FieldType::Text ? std::optional<FieldValue>(text) : std::nullopt;
    for (const auto &asset : project.assets()) {
        if (asset->as<CurveAsset>() && agree(textOfCurve(*asset->as<CurveAsset>()), value))
            return asset->id;
    }
    return AssetId::None;
}

std::optional<FieldValue> linkedValueOf(const Project &project, const Field &field, const SettingLink &link)
{
    const Ancestor *ancestor = project.ancestor({}, link.address);
    if (!ancestor || ancestor->values.empty())
        return std::nullopt;
    const GameValues &values = ancestor->values;
    if (field.type == FieldType::Numbers) {
        const auto part = [&](const char *key) {
            const auto *number = values.contains(key) ? std::get_if<double>(&values.at(key)) : nullptr;
            return number ? *number : 1;
        };
        return Triple{part("pitch"), part("yaw"), part("roll")};
    }
    const std::optional<double> stored = numberIn(values);
    return asFieldValue(project, field, stored ? settingFor(field, link.conversion, *stored) : values.begin()->second);
}

} // namespace

GameValue asGameValue(const Project &project, const Field &field, const FieldValue &value)
{
    switch (field.type) {
    case FieldType::Switch:
        return double(std::get<bool>(value));
    case FieldType::Integer:
        return double(std::get<int>(value));
    case FieldType::Number:
        return std::get<double>(value);
    case FieldType::Choice:
        return std::string(field.choices[std::size_t(std::get<int>(value))].key);
    case FieldType::Numbers:
        return fmt::format("{}", fmt::join(std::get<Triple>(value), " "));
    case FieldType::List:
        return fmt::format("{}", fmt::join(std::get<std::vector<double>>(value), " "));
    case FieldType::Text:
        return std::get<std::string>(value);
    case FieldType::Reference:
        if (const Asset *target = project.find(std::get<AssetId>(value)))
            return target->as<CurveAsset>() ? textOfCurve(*target->as<CurveAsset>()) : target->name;
        break;
    default:
        break;
    }
    return std::string();
}

FieldValue importedValueOf(const Project &project, AssetKind kind, const Field &field, const GameValues &imported)
{
    const auto found = imported.find(std::string(field.key));
    return (found == imported.end() ? std::nullopt : asFieldValue(project, field, found->second))
        .value_or(field.get(*assetType(kind).defaults));
}

std::optional<FieldValue> gameValueOf(const Project &project, const Asset &asset, const Field &field)
{
    if (const auto link = asset.links.find(std::string(field.key)); link != asset.links.end())
        return linkedValueOf(project, field, link->second);
    if (const Ancestor *row =
            mayBeRow(asset) && field.isInRow ? project.ancestor({}, addressOfRow(project, asset)) : nullptr)
        return importedValueOf(project, asset.kind(), field, row->values);
    return asset.asImported && !field.isEditorOnly
        ? std::optional(importedValueOf(project, asset.kind(), field, *asset.asImported))
        : std::nullopt;
}

} // namespace dryfire

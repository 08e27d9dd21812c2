#include "core/formats/project/FieldJson.h"

#include "core/files/Text.h"
#include "core/formats/project/SourcePaths.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurveEnumNames.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <cmath>

namespace dryfire {
namespace {

[[noreturn]] void refuseValue(const Field &field, const JsonNode &node)
{
    node.fail(fmt::format("{} cannot be {}.", field.label, toQString(node.value().dump()).left(40).toStdString()),
              fmt::format("Use {}.", field.describeValues()));
}

AssetId referenceFromJson(const Field &field, const JsonNode &node, const Project &project)
{
    if (node.value().is_null())
        return AssetId::None;
    if (const Asset *target = project.findTyped(field.target, node.text()))
        return target->id;
    node.fail(fmt::format("There is no {} named \"{}\".", lowerCase(assetType(field.target).label), node.text()),
              "Name one that the project has.");
}

int choiceFromJson(const Field &field, const JsonNode &node)
{
    std::vector<std::string_view> keys;
    keys.reserve(field.choices.size());
    for (const Choice &choice : field.choices)
        keys.push_back(choice.key);
    return int(indexOfName(keys, node.text(), node.place()));
}

Colour colourFromJson(const Field &field, const JsonNode &node)
{
    static const QRegularExpression form("^#[0-9a-fA-F]{6}$");
    const QString text = toQString(node.text());
    if (!form.match(text).hasMatch())
        refuseValue(field, node);
    const QByteArray parts = QByteArray::fromHex(text.mid(1).toLatin1());
    return {std::uint8_t(parts[0]), std::uint8_t(parts[1]), std::uint8_t(parts[2])};
}

UnitGroups groupsFromJson(const Field &field, const JsonNode &node, const Project &project)
{
    const auto wholeUpTo = [&](const JsonNode &number, int most) {
        if (number.number() != std::trunc(number.number()) || number.number() < 0 || number.number() > most)
            refuseValue(field, number);
        return int(number.number());
    };
    UnitGroups groups;
    for (const JsonNode &group : node.items()) {
        group.allowOnly({"unit", "count", "team"});
        groups.push_back({referenceFromJson(field, group["unit"], project),
                          wholeUpTo(group["count"], UnitGroup::maxCount),
                          group.has("team") ? wholeUpTo(group["team"], UnitGroup::maxTeam) : UnitGroup().team});
    }
    return groups;
}

Json referenceToJson(AssetId id, const Project &project)
{
    const Asset *target = project.find(id);
    return target ? Json(target->name) : Json();
}

FieldValue uncheckedFromJson(const Field &field, const JsonNode &node, const FieldContext &context)
{
    switch (field.type) {
    case FieldType::Switch:
        if (!node.value().is_boolean())
            refuseValue(field, node);
        return node.value().get<bool>();
    case FieldType::Integer:
        if (node.number() != std::trunc(node.number()) || std::abs(node.number()) > std::numeric_limits<int>::max())
            refuseValue(field, node);
        return int(node.number());
    case FieldType::Number:
        return node.number();
    case FieldType::Choice:
        return choiceFromJson(field, node);
    case FieldType::Numbers: {
        if (!node.value().is_array() || node.value().size() != 3)
            refuseValue(field, node);
        const std::vector<JsonNode> parts = node.items();
        return Triple{parts[0].number(), parts[1].number(), parts[2].number()};
    }
    case FieldType::Reference:
        return referenceFromJson(field, node, context.project);
    case FieldType::References: {
        std::vector<AssetId> targets;
        for (const JsonNode &item : node.items()) {
            if (item.value().is_null())
                refuseValue(field, item);
            targets.push_back(referenceFromJson(field, item, context.project));
        }
        return targets;
    }
    case FieldType::List: {
        std::vector<double> numbers;
        for (const JsonNode &item : node.items())
            numbers.push_back(item.number());
        return numbers;
    }
    case FieldType::Colour:
        return colourFromJson(field, node);
    case FieldType::Groups:
        return groupsFromJson(field, node, context.project);
    case FieldType::File:
        if (field.isSourceOnly)
            return resolveSource(node.text(), context.folder);
        if (const QString path = toQString(node.text()).replace(u'\\', u'/'); !path.isEmpty())
            return context.folder.resolve(path).toStdString();
        break;
    case FieldType::Text:
        break;
    }
    return node.text();
}

} // namespace

Json fieldToJson(const Field &field, const FieldValue &value, const FieldContext &context)
{
    switch (field.type) {
    case FieldType::Switch:
        return std::get<bool>(value);
    case FieldType::Integer:
        return std::get<int>(value);
    case FieldType::Number:
        return jsonNumber(std::get<double>(value));
    case FieldType::Choice:
        return field.choices[std::size_t(std::get<int>(value))].key;
    case FieldType::Numbers: {
        const auto &[first, second, third] = std::get<Triple>(value);
        return Json::array({jsonNumber(first), jsonNumber(second), jsonNumber(third)});
    }
    case FieldType::Reference:
        return referenceToJson(std::get<AssetId>(value), context.project);
    case FieldType::References: {
        Json names = Json::array();
        for (const AssetId target : std::get<std::vector<AssetId>>(value))
            names.push_back(referenceToJson(target, context.project));
        return names;
    }
    case FieldType::List: {
        Json numbers = Json::array();
        for (const double number : std::get<std::vector<double>>(value))
            numbers.push_back(jsonNumber(number));
        return numbers;
    }
    case FieldType::Colour: {
        const auto colour = std::get<Colour>(value);
        return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    }
    case FieldType::Groups: {
        Json groups = Json::array();
        for (const UnitGroup &group : std::get<UnitGroups>(value))
            groups.push_back(
                {{"unit", referenceToJson(group.unit, context.project)}, {"count", group.count}, {"team", group.team}});
        return groups;
    }
    case FieldType::File:
        if (field.isSourceOnly)
            return storedSourceOf(std::get<std::string>(value), context);
        if (const auto &path = std::get<std::string>(value); !path.empty())
            return context.folder.relativePathOf(toQString(path)).toStdString();
        break;
    case FieldType::Text:
        break;
    }
    return std::get<std::string>(value);
}

FieldValue fieldFromJson(const Field &field, const JsonNode &node, const FieldContext &context)
{
    FieldValue value = uncheckedFromJson(field, node, context);
    if (const Result<> valid = field.validate(value); !valid)
        node.fail(valid.error().problem, valid.error().remedy);
    return value;
}

} // namespace dryfire

#include "core/discovery/DataAsset.h"

#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/unreal/package/Members.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dryfire::unreal {
namespace {

bool namesCurveOfRow(const Profile &profile, const Package &package)
{
    for (const auto &[field, members] : profile.rowMembers) {
        for (const std::string &member : field->refersToCurve() ? std::span(members) : std::span<const std::string>()) {
            const auto isMember = [&](const NameEntry &entry) {
                return entry.text.size() >= member.size()
                    && equalIgnoringCase(std::string_view(entry.text).substr(0, member.size()), member)
                    && withoutMemberSuffix(entry.text).size() == member.size();
            };
            if (std::ranges::any_of(package.names, isMember))
                return true;
        }
    }
    return false;
}

/// One name can match by chance, so the rows must refer to a curve under a known name and have a second known member.
std::optional<AssetKind> kindOfRows(const Profile &profile, const Map &map)
{
    for (const AssetKind kind : rowKinds) {
        std::set<const Field *> matched;
        for (const Value &row : map.values) {
            const auto *members = row.as<Properties>();
            for (std::size_t index = 0; members && index < members->size(); ++index)
                matched.insert(fieldOfMember(profile, kind, (*members)[index].name));
        }
        matched.erase(nullptr);
        if (matched.size() > 1 && std::ranges::any_of(matched, &Field::refersToCurve))
            return kind;
    }
    return std::nullopt;
}

std::string textOfKey(const Property &map, const Value &key)
{
    if (const auto *name = key.as<Name>())
        return name->text();
    if (const auto *text = key.as<std::string>())
        return *text;
    const auto *members = key.as<Properties>();
    if (!members)
        throw FileException(map.name.text(),
                            fmt::format("The map's keys are of type {}.", map.type.parameter(0).name.text()),
                            "Dryfire reads maps whose keys are gameplay tags, names, strings or enums.");
    const Property *tag = findProperty(*members, "TagName");
    return tag ? valueOf<Name>(*tag).text() : std::string();
}

GameValue readMember(const Package &package, const Field &field, const Property &member, const std::string &place)
{
    const std::string problem = fmt::format("This is of type {}.", member.type.name.text());
    if (field.type == FieldType::Reference) {
        const auto *curve = member.value.as<ObjectRef>();
        if (!curve)
            throw FileException(place, problem, "Make it a hard reference to the curve.");
        return curve->isImport() ? package.pathOf(package.outerOf(*curve)) : std::string();
    }
    double number = 0;
    if (const auto *single = member.value.as<float>())
        number = shortestDecimal(*single);
    else if (const auto *wide = member.value.as<double>())
        number = *wide;
    else if (const auto *whole = member.value.as<std::int64_t>())
        number = double(*whole);
    else
        throw FileException(place, problem, "Make it a number.");
    if (const Result<> valid = field.validate(numberFor(field, number)); !valid)
        throw FileException(place, valid.error().problem, valid.error().remedy);
    return field.type == FieldType::Integer ? double(std::get<int>(numberFor(field, number))) : number;
}

} // namespace

const Field *fieldOfMember(const Profile &profile, AssetKind kind, const Name &member)
{
    const std::string plain = withoutMemberSuffix(member.text());
    for (const Field *field : gameFieldsOf(kind)) {
        if (std::ranges::any_of(profile.rowMembers.at(field),
                                [&](const std::string &name) { return equalIgnoringCase(name, plain); }))
            return field;
    }
    return nullptr;
}

std::vector<RowPosition> findRows(const Profile &profile, const Properties &properties)
{
    std::vector<RowPosition> rows;
    std::set<std::string> taken;
    const auto isTaken = [&](const std::string &name) { return taken.contains(lowerCase(name)); };
    for (std::size_t position = 0; position < properties.size(); ++position) {
        const Property &property = properties[position];
        // Other maps may hold structs with a binary layout of their own, so only this one is known to be damaged.
        const bool mustBeRead = property.name == "Data" && property.type.name == "MapProperty";
        const Map *map = mustBeRead ? &valueOf<Map>(property) : property.value.as<Map>();
        const std::optional<AssetKind> kind = map ? kindOfRows(profile, *map) : std::nullopt;
        for (std::size_t index = 0; kind && index < map->keys.size(); ++index) {
            std::string name = textOfKey(property, map->keys[index]);
            if (name.empty())
                name = "None";
            if (isTaken(name))
                name = numberedName(fmt::format("{}/{}", property.name.text(), name), isTaken);
            taken.insert(lowerCase(name));
            rows.push_back({*kind, std::move(name), position, index});
        }
    }
    return rows;
}

GameValues readRow(const Profile &profile, const Package &package, AssetKind kind, const Properties &members,
                   const std::string &name)
{
    GameValues values = rowValues(*assetType(kind).defaults, [](AssetId) { return std::string(); });
    for (const Property &member : members) {
        if (const Field *field = fieldOfMember(profile, kind, member.name))
            values[std::string(field->key)] = readMember(package, *field, member, name + ", " + member.name.text());
    }
    return values;
}

std::vector<DataRow> readRows(const Profile &profile, const Package &package, const Export &object)
{
    std::vector<DataRow> rows;
    if (!namesCurveOfRow(profile, package))
        return rows;
    const Properties properties = readBody(package, object).properties;
    for (const RowPosition &row : findRows(profile, properties)) {
        const Map &map = *properties[row.map].value.as<Map>();
        rows.push_back({row.kind, row.name,
                        readRow(profile, package, row.kind, *map.values[row.index].as<Properties>(), row.name),
                        map.keys[row.index].as<Properties>() ? RowKey::GameplayTag : RowKey::Other});
    }
    return rows;
}

} // namespace dryfire::unreal

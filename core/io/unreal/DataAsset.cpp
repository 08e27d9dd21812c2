#include "core/io/unreal/DataAsset.h"

#include "core/io/ReadFailure.h"
#include "core/io/text/Text.h"
#include "core/io/unreal/Properties.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

struct MapPair
{
    std::string tag;
    std::vector<Property> properties;
};

/// Unreal's names ignore case, and a struct made in Blueprint adds "_<number>_<GUID>" to its members.
const Field *fieldNamed(AssetKind kind, std::string_view propertyName)
{
    const std::string name = lowerCase(propertyName.substr(0, propertyName.find('_')));
    for (const Field &field : assetType(kind).fields) {
        if (!field.gameName.empty() && lowerCase(field.gameName) == name)
            return &field;
    }
    return nullptr;
}

/// "Duration" is left out because all sorts of assets have one.
std::optional<AssetKind> kindGivenAwayBy(std::string_view propertyName)
{
    for (const AssetKind kind : {AssetKind::Weapon, AssetKind::AimPunch}) {
        if (const Field *field = fieldNamed(kind, propertyName); field && field->gameName != "Duration")
            return kind;
    }
    return std::nullopt;
}

std::string readMapKey(const Package &package, const std::string &type, ByteReader &in)
{
    if (type == "NameProperty" || type == "EnumProperty")
        return package.readName(in);
    if (type == "StrProperty")
        return in.string();
    if (type != "StructProperty")
        in.fail(fmt::format("The map's keys are of type {}, not gameplay tags.", type));
    for (Property &property : readProperties(package, in)) {
        if (property.name == "TagName")
            return package.readName(property.value);
    }
    return "None";
}

std::vector<MapPair> readPairs(const Package &package, const Property &map)
{
    ByteReader in = map.value;
    for (std::int32_t removed = in.int32(); removed > 0; --removed)
        readMapKey(package, map.innerTypes[0], in);
    std::vector<MapPair> pairs;
    for (std::int32_t left = in.count(1); left > 0; --left) {
        std::string tag = readMapKey(package, map.innerTypes[0], in);
        pairs.push_back({tag.empty() ? "None" : std::move(tag), readProperties(package, in)});
    }
    return pairs;
}

double readNumber(Property property)
{
    if (property.type == "FloatProperty")
        return shortestDecimal(property.value.float32());
    if (property.type == "DoubleProperty")
        return property.value.read<double>();
    if (property.type == "IntProperty")
        return property.value.int32();
    if (property.type == "ByteProperty")
        return property.value.byte();
    property.value.fail(fmt::format("{} is of type {}, not a number.", property.name, property.type));
}

DataEntry toEntry(const Package &package, AssetKind kind, MapPair &pair)
{
    DataEntry entry{assetType(kind).defaults->clone(), {}};
    entry.asset->name = pair.tag;
    for (Property &property : pair.properties) {
        const Field *field = fieldNamed(kind, property.name);
        if (!field)
            continue;
        const std::string place = fmt::format("{}, {}", pair.tag, property.name);
        if (field->type == FieldType::Reference) {
            if (property.type != "ObjectProperty")
                throw ReadFailure(place, fmt::format("This is of type {}.", property.type),
                                  "Make it a hard reference to the curve.");
            if (std::string path = package.readReferencedPackage(property.value); !path.empty())
                entry.curves.push_back({field, std::move(path)});
            continue;
        }
        const double number = readNumber(property);
        const bool isWhole = field->type == FieldType::Integer;
        const FieldValue value =
            isWhole ? FieldValue(int(std::fmin(std::fmax(number, -2e9), 2e9))) : FieldValue(number);
        if (const Result<> valid = field->validate(value); !valid)
            throw ReadFailure(place, valid.error().problem, valid.error().remedy);
        field->set(*entry.asset, value);
    }
    return entry;
}

std::optional<AssetKind> kindOfPairs(const std::vector<MapPair> &pairs)
{
    for (const MapPair &pair : pairs) {
        for (const Property &property : pair.properties) {
            if (const std::optional<AssetKind> kind = kindGivenAwayBy(property.name))
                return kind;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<DataEntry> readDataEntries(const Package &package, const Package::Export &object)
{
    std::vector<DataEntry> entries;
    if (std::ranges::none_of(package.names(),
                             [](const std::string &name) { return kindGivenAwayBy(name).has_value(); }))
        return entries;
    for (const Property &map : readProperties(package, object)) {
        if (map.type != "MapProperty" || map.innerTypes.size() != 2 || map.innerTypes[1] != "StructProperty")
            continue;
        std::vector<MapPair> pairs;
        try {
            pairs = readPairs(package, map);
        } catch (const ReadFailure &) {
            // Other maps may hold structs with a binary layout of their own.
            if (map.name == "Data")
                throw;
        }
        if (const std::optional<AssetKind> kind = kindOfPairs(pairs)) {
            for (MapPair &pair : pairs)
                entries.push_back(toEntry(package, *kind, pair));
        }
    }
    return entries;
}

} // namespace dryfire

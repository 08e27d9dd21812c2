#include "core/model/LinkedSettings.h"

#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace dryfire {

namespace {

constexpr auto numberKey = "value";

/// Unreal appends a number and a GUID to the members of a Blueprint struct, as in Damage_2_ and 32 more digits.
std::string withoutMemberSuffix(const std::string &name)
{
    constexpr std::size_t guidLength = 32;
    const std::size_t guid = name.rfind('_');
    return guid != std::string::npos && guid > 0 && name.size() - guid == guidLength + 1
        ? name.substr(0, name.rfind('_', guid - 1))
        : name;
}

} // namespace

bool canBeLinked(const Field &field)
{
    return field.gameName.empty()
        && (field.type == FieldType::Number || field.type == FieldType::Integer || field.type == FieldType::Switch);
}

double settingAsNumber(const Asset &asset, const Field &field)
{
    const FieldValue value = field.get(asset);
    if (field.type == FieldType::Switch)
        return std::get<bool>(value) ? 1 : 0;
    return field.type == FieldType::Integer ? std::get<int>(value) : std::get<double>(value);
}

double settingFor(const Field &field, const Conversion &conversion, double stored)
{
    const double converted = conversion.toSetting(stored);
    if (field.type == FieldType::Switch)
        return converted != 0 ? 1 : 0;
    const double kept = std::fmin(std::fmax(converted, field.minimum), field.maximum);
    if (field.type == FieldType::Integer)
        return std::round(kept);
    // A stored 13.333333 times 60 is meant as 800.
    const double tidy = std::round(kept * 1000) / 1000;
    return float(conversion.toStored(tidy)) == float(stored) && field.validate(tidy) ? tidy : kept;
}

void setAsNumber(Asset &asset, const Field &field, double number)
{
    if (field.type == FieldType::Switch)
        field.set(asset, number != 0);
    else
        field.set(asset, field.type == FieldType::Integer ? FieldValue(int(number)) : FieldValue(number));
}

GameAddress baseAddressOf(const SettingLink &link)
{
    return {link.address.package, link.address.part, link.address.property, link.instance};
}

GameValues numberValues(double stored)
{
    return {{numberKey, stored}};
}

std::optional<double> numberIn(const GameValues &values)
{
    const auto found = values.find(numberKey);
    const double *number = found == values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? std::optional(*number) : std::nullopt;
}

bool isAddressLinked(const Project &project, AssetKind kind, const StoredAddress &address)
{
    return std::ranges::any_of(project.assets(), [&](const auto &asset) {
        return asset->kind() == kind
            && std::ranges::any_of(asset->links, [&](const auto &entry) { return entry.second.address == address; });
    });
}

SettingLink addLink(Project &project, AssetId asset, const std::string &key, SettingLink link)
{
    std::set<GameAddress> taken;
    for (const auto &other : project.assets()) {
        for (const auto &[otherKey, otherLink] : other->links) {
            if (other->id != asset || otherKey != key)
                taken.insert(baseAddressOf(otherLink));
        }
    }
    link.instance = 0;
    while (taken.contains(baseAddressOf(link)))
        ++link.instance;
    project.updateAsset(asset, [&](Asset &linked) { linked.links[key] = link; });
    return link;
}

void linkToNumber(Project &project, AssetId asset, const Field &field, const SettingLink &link, double stored)
{
    const SettingLink added = addLink(project, asset, std::string(field.key), link);
    project.updateAsset(asset,
                        [&](Asset &linked) { setAsNumber(linked, field, settingFor(field, link.conversion, stored)); });
    GameLink bases = project.link();
    bases.set({}, baseAddressOf(added), Base{project.find(asset)->kind(), numberValues(stored)});
    project.setLink(std::move(bases));
}

bool isFireRateAGuess(const Project &project, const Asset &asset)
{
    const auto *weapon = asset.as<Weapon>();
    return weapon && !weapon->links.contains("fire_rate")
        && (!weapon->location.dataAsset.empty() || !settingsOf(project).gameFolder.empty());
}

std::string describeAddress(const StoredAddress &address)
{
    std::string text = assetNameOf(address.package);
    if (!address.part.empty())
        text += " > " + address.part;
    for (const auto name : std::views::split(address.property, '/'))
        text += " > " + withoutMemberSuffix(std::string(name.begin(), name.end()));
    return text;
}

std::string_view labelOf(ValueSource source)
{
    return std::array{"Stored",           "Stored in a parent", "Engine default", "Possibly set in C++",
                      "Found in the C++", "From Config"}[std::size_t(source)];
}

std::string describeLink(const SettingLink &link)
{
    constexpr std::array consequences{
        "Apply writes it back.",
        "A parent Blueprint stores it. Apply writes an override into this one, and leaves the parent alone.",
        "No asset stores it, so it is the engine's default. Apply stores your value.",
        "No asset stores it. The engine's default stands in, but the game's C++ may set another. Apply stores your "
        "value.",
        "No asset stores it. A search of the game's source code suggests the value. Apply stores your value.",
        "Dryfire only reads that file, so change it in Unreal's Project Settings."};
    const auto &[form, factor] = link.conversion;
    const std::string place = describeAddress(link.address);
    return fmt::format("Linked to {}. {}",
                       form == Conversion::Form::Over ? fmt::format("{:g} divided by {}", factor, place)
                           : factor == 1              ? place
                                                      : fmt::format("{} times {:g}", place, factor),
                       consequences[std::size_t(link.source)]);
}

} // namespace dryfire

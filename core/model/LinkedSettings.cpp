#include "core/model/LinkedSettings.h"

#include "core/model/ImportedValues.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace dryfire {

namespace {

/// Whether the two projects differ in this setting. One that has only now been linked does not count.
bool wasEdited(const Project &project, const Project &before, const LinkedSetting &setting)
{
    const Asset *earlier = before.find(setting.asset);
    return earlier && earlier->kind() == project.find(setting.asset)->kind() && earlier->links.contains(setting.key)
        && setting.field->get(*earlier) != setting.field->get(*project.find(setting.asset));
}

void copyValue(Project &project, const LinkedSetting &from, const LinkedSetting &to)
{
    if (!to.field || to.field->refersToCurve() != from.field->refersToCurve())
        return;
    if (!to.field->refersToCurve())
        return takeNumber(project, to, storedNumberOf(project, from));
    const FieldValue curve = from.field->get(*project.find(from.asset));
    project.updateAsset(to.asset, [&](Asset &asset) { to.field->set(asset, curve); });
}

} // namespace

bool canBeLinked(const Field &field)
{
    return !field.isInRow && field.group != "In the game"
        && (field.type == FieldType::Number || field.type == FieldType::Integer || field.linksToSwitch());
}

bool canLinkReference(const Field &field)
{
    return !field.isInRow && field.refersToCurve();
}

double settingAsNumber(const Asset &asset, const Field &field)
{
    const FieldValue value = field.get(asset);
    if (field.type == FieldType::Switch)
        return std::get<bool>(value) ? 1 : 0;
    if (field.isChoiceBySwitch)
        return std::get<int>(value) == 0 ? 1 : 0;
    return field.type == FieldType::Integer ? std::get<int>(value) : std::get<double>(value);
}

double settingFor(const Field &field, const Conversion &conversion, double stored)
{
    const double converted = conversion.toSetting(stored);
    if (field.linksToSwitch())
        return converted != 0 ? 1 : 0;
    const double kept = std::fmin(std::fmax(converted, field.minimum), field.maximum);
    if (field.type == FieldType::Integer)
        return std::round(kept);
    // A stored 13.333333 times 60 is meant as 800.
    const double tidy = std::round(kept * 1000) / 1000;
    return float(conversion.toStored(tidy)) == float(stored) && field.validate(tidy) ? tidy : kept;
}

FieldValue valueOfNumber(const Field &field, double number)
{
    if (field.type == FieldType::Switch)
        return number != 0;
    if (field.isChoiceBySwitch)
        return number != 0 ? 0 : 1;
    return field.type == FieldType::Integer ? FieldValue(int(number)) : FieldValue(number);
}

void setAsNumber(Asset &asset, const Field &field, double number)
{
    field.set(asset, valueOfNumber(field, number));
}

std::string describeNumber(const Field &field, double number)
{
    if (field.isChoiceBySwitch)
        return std::string(field.choices[std::size_t(std::get<int>(valueOfNumber(field, number)))].label);
    return field.type == FieldType::Switch ? (number != 0 ? "On" : "Off") : fmt::format("{:g} {}", number, field.unit);
}

std::optional<double> numberIn(const GameValues &values)
{
    const auto found = values.find(numberKey);
    const double *number = found == values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? std::optional(*number) : std::nullopt;
}

std::map<Address, std::vector<LinkedSetting>> linkedSettingsOf(const Project &project)
{
    std::map<Address, std::vector<LinkedSetting>> settings;
    for (const auto &asset : project.assets()) {
        for (const auto &[key, link] : asset->links) {
            const Field *field = assetType(asset->kind()).field(key);
            if (link.source != ValueSource::Config
                && (field ? canBeLinked(*field) || canLinkReference(*field) : asset->kind() == AssetKind::Curve))
                settings[link.address].push_back({asset->id, key, link, field});
        }
    }
    return settings;
}

bool showsNumber(const Project &project, const LinkedSetting &setting, double stored)
{
    return agree(settingFor(*setting.field, setting.link.conversion, stored),
                 settingAsNumber(*project.find(setting.asset), *setting.field));
}

void takeNumber(Project &project, const LinkedSetting &setting, double stored)
{
    project.updateAsset(setting.asset, [&](Asset &asset) {
        setAsNumber(asset, *setting.field, settingFor(*setting.field, setting.link.conversion, stored));
    });
}

double storedNumberOf(const Project &project, const LinkedSetting &setting)
{
    return setting.link.conversion.toStored(settingAsNumber(*project.find(setting.asset), *setting.field));
}

void linkToNumber(Project &project, AssetId asset, const Field &field, const SettingLink &link, double stored)
{
    const LinkedSetting added{asset, std::string(field.key), link, &field};
    project.updateAsset(asset, [&](Asset &linked) {
        linked.links.erase(added.key);
        linked.unknown.erase(added.key);
        if (linked.asImported)
            linked.asImported->erase(added.key);
    });
    // Only an address that has an ancestor can have another link, which spares a first import the search.
    const std::vector<LinkedSetting> others =
        project.ancestor({}, link.address) ? linkedSettingsOf(project)[link.address] : std::vector<LinkedSetting>();
    project.updateAsset(asset, [&](Asset &linked) { linked.links[added.key] = link; });
    if (!others.empty() && others.front().field)
        return copyValue(project, others.front(), added);
    takeNumber(project, added, stored);
    project.setAncestor({}, link.address, Ancestor{project.find(asset)->kind(), {{numberKey, stored}}});
}

void linkToCurve(Project &project, AssetId asset, const Field &field, const SettingLink &link, AssetId curve)
{
    project.updateAsset(asset, [&](Asset &linked) {
        linked.links[std::string(field.key)] = link;
        field.set(linked, curve);
    });
    project.setAncestor(
        {}, link.address,
        Ancestor{project.find(asset)->kind(), {{referenceKey, project.find<CurveAsset>(curve)->gamePath}}});
}

void removeLink(Project &project, AssetId asset, const std::string &key)
{
    const Asset &linked = *project.find(asset);
    const Field *field = assetType(linked.kind()).field(key);
    const std::optional<FieldValue> inGame =
        field && linked.links.contains(key) ? gameValueOf(project, linked, *field) : std::nullopt;
    project.updateAsset(asset, [&](Asset &unlinked) {
        unlinked.links.erase(key);
        if (inGame && unlinked.asImported)
            (*unlinked.asImported)[key] = asGameValue(project, *field, *inGame);
    });
}

void followSharedValues(Project &project, const Project *before)
{
    for (const auto &[address, settings] : linkedSettingsOf(project)) {
        if (settings.size() < 2)
            continue;
        const Ancestor *ancestor = project.ancestor({}, address);
        const std::optional<double> agreed = ancestor ? numberIn(ancestor->values) : std::nullopt;
        std::vector<const LinkedSetting *> edited;
        std::vector<const LinkedSetting *> others;
        for (const LinkedSetting &setting : settings) {
            const bool isEdited = setting.field
                && (before ? wasEdited(project, *before, setting)
                           : agreed && canBeLinked(*setting.field) && !showsNumber(project, setting, *agreed));
            (isEdited ? edited : others).push_back(&setting);
        }
        for (const LinkedSetting *other : edited.empty() ? edited : others)
            copyValue(project, *edited.front(), *other);
    }
}

std::string_view labelOf(ValueSource source)
{
    return std::array{"Stored",     "Stored in a parent", "Engine default", "Possibly set in C++",
                      "Set in C++", "From Config",        "In a graph"}[std::size_t(source)];
}

std::string describeLink(const SettingLink &link)
{
    constexpr std::array consequences{
        "Apply writes it back.",
        "A parent Blueprint stores it. Apply writes an override into this one, and leaves the parent alone.",
        "No asset stores it, so it is the engine's default. Apply stores your value.",
        "No asset stores it. The engine's default stands in, but the game's C++ may set another. Apply stores your "
        "value.",
        "The game's C++ sets it. Apply stores your value in the asset, if the C++ allows that.",
        "Dryfire only reads that file, so change it in Unreal's Project Settings.",
        "Apply changes the number on that pin, for this Blueprint and for its children."};
    const auto &[form, factor] = link.conversion;
    const std::string place = describeAddress(link.address);
    return fmt::format("Linked to {}. {}",
                       form == Conversion::Form::Over           ? fmt::format("{:g} divided by {}", factor, place)
                           : form == Conversion::Form::Opposite ? "the opposite of " + place
                           : factor == 1                        ? place
                                                                : fmt::format("{} times {:g}", place, factor),
                       consequences[std::size_t(link.source)]);
}

} // namespace dryfire

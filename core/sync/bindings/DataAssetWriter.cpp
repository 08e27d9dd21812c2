#include "core/sync/bindings/DataAssetWriter.h"

#include "core/discovery/DataAsset.h"
#include "core/discovery/Uasset.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/package/Members.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace dryfire::unreal {
namespace {

Properties &propertiesWithRows(const Profile &profile, Package &package)
{
    for (Export &object : package.exports) {
        if (object.outer.isNull() && object.body && !findRows(profile, object.body->properties).empty())
            return object.body->properties;
    }
    throw FileException({}, "The data asset has no row from which to learn the fields of a new one.",
                        "Add a row in Unreal, and save it.");
}

/// An object inside the package belongs to one row, so a copy of that row must not share it.
void clearOwnedObjects(Value &value)
{
    if (auto *object = value.as<ObjectRef>(); object && object->isExport()) {
        *object = {};
    } else if (auto *members = value.as<Properties>()) {
        for (Property &member : *members)
            clearOwnedObjects(member.value);
    } else if (auto *array = value.as<Array>()) {
        std::ranges::for_each(array->items, clearOwnedObjects);
    } else if (auto *map = value.as<Map>()) {
        std::ranges::for_each(map->values, clearOwnedObjects);
    }
}

class RowEditor
{
public:
    RowEditor(const Profile &profile, Package &package, std::vector<std::string> &notes)
        : m_profile(profile)
        , m_package(package)
        , m_properties(propertiesWithRows(m_profile, package))
        , m_rows(findRows(m_profile, m_properties))
        , m_notes(notes)
    {
    }

    void set(const RowEdit &edit)
    {
        const RowPosition *existing = find(edit.name);
        const RowPosition row = existing ? *existing : add(edit);
        const GameValues present = readRow(m_profile, m_package, row.kind, membersOf(row), row.name);
        for (const Field *field : gameFieldsOf(row.kind)) {
            const auto wanted = edit.values->find(std::string(field->key));
            if (wanted == edit.values->end() || agree(wanted->second, present.at(wanted->first)))
                continue;
            Value &value = memberFor(row, *field).value;
            if (const auto *path = std::get_if<std::string>(&wanted->second))
                value = {importCurve(row, *field, *path, edit)};
            else if (value.as<float>())
                value = {float(std::get<double>(wanted->second))};
            else if (value.as<double>())
                value = {std::get<double>(wanted->second)};
            else
                value = {std::int64_t(std::get<double>(wanted->second))};
        }
    }

    void remove(const std::string &name)
    {
        const RowPosition *row = find(name);
        if (!row)
            return;
        if (std::ranges::count(m_rows, row->map, &RowPosition::map) == 1)
            throw FileException({}, "This is the last row, and without one Dryfire could not add a row again.",
                                "Apply another row first, or remove this one in Unreal.");
        Map &map = mapOf(*row);
        map.keys.erase(map.keys.begin() + std::ptrdiff_t(row->index));
        map.values.erase(map.values.begin() + std::ptrdiff_t(row->index));
        m_rows = findRows(m_profile, m_properties);
    }

private:
    const RowPosition *find(const std::string &name) const
    {
        const auto found =
            std::ranges::find_if(m_rows, [&](const RowPosition &row) { return equalIgnoringCase(row.name, name); });
        return found == m_rows.end() ? nullptr : &*found;
    }

    Map &mapOf(const RowPosition &row) const { return *m_properties[row.map].value.as<Map>(); }
    Properties &membersOf(const RowPosition &row) const { return *mapOf(row).values[row.index].as<Properties>(); }

    Property *findMember(const RowPosition &row, const Field &field) const
    {
        Properties &members = membersOf(row);
        const auto found = std::ranges::find(
            members, &field, [&](const Property &member) { return fieldOfMember(m_profile, row.kind, member.name); });
        return found == members.end() ? nullptr : &*found;
    }

    /// A row that lacks the member gets it in the form that another row has.
    Property &memberFor(const RowPosition &row, const Field &field) const
    {
        if (Property *own = findMember(row, field))
            return *own;
        for (const RowPosition &other : m_rows) {
            if (const Property *example = other.map == row.map ? findMember(other, field) : nullptr)
                return membersOf(row).emplace_back(*example);
        }
        throw FileException(
            {}, fmt::format("The game's rows have no {}, so it cannot play that setting.", m_profile.memberOf(field)),
            "Reset the setting, or have a programmer add the field.");
    }

    ObjectRef importCurve(const RowPosition &row, const Field &field, const std::string &path, const RowEdit &edit)
    {
        if (path.empty())
            return {};
        std::string held = classNameOf(CurveClass::CurveVector);
        for (const RowPosition &other : m_rows) {
            const Property *member = other.map == row.map ? findMember(other, field) : nullptr;
            if (const auto *curve = member ? member->value.as<ObjectRef>() : nullptr; curve && curve->isImport())
                held = m_package.imports[curve->index()].className.text();
        }
        const auto listed = edit.curveClasses.find(path);
        const std::string given =
            classNameOf(listed == edit.curveClasses.end() ? CurveClass::CurveVector : listed->second);
        if (given != held)
            throw FileException({},
                                fmt::format("{} is a {}, and the game's {} holds a {}.", assetNameOf(path), given,
                                            m_profile.memberOf(field), held),
                                fmt::format("Choose a {}.", held));
        return m_package.importObject(path, assetNameOf(path), "/Script/Engine", given);
    }

    /// The row that shares the most values with the edit, and then the longest start of its name.
    RowPosition mostAlike(const RowEdit &edit) const
    {
        const auto likeness = [&](const RowPosition &row) {
            std::ptrdiff_t shared = -1;
            if (row.kind == edit.kind)
                shared = std::ranges::count_if(
                    readRow(m_profile, m_package, row.kind, membersOf(row), row.name), [&](const auto &field) {
                        return edit.values->contains(field.first) && agree(field.second, edit.values->at(field.first));
                    });
            return std::pair(shared, std::ranges::mismatch(row.name, edit.name).in1 - row.name.begin());
        };
        const RowPosition &best = *std::ranges::max_element(m_rows, {}, likeness);
        if (best.kind != edit.kind)
            throw FileException({},
                                fmt::format("The data asset holds no {}.", lowerCase(assetType(edit.kind).pluralLabel)),
                                "Choose another Data asset in Details.");
        return best;
    }

    Value keyLike(const RowPosition &example, const std::string &name) const
    {
        Value key = mapOf(example).keys[example.index];
        const PropertyType &type = m_properties[example.map].type.parameter(0);
        if (type.name == "NameProperty")
            return {Name(name)};
        if (type.name == "StrProperty")
            return {name};
        if (!key.as<Properties>())
            throw FileException({}, "The game names these rows by an enum, which only a programmer can extend.",
                                "Add the row in Unreal, and give this one the same name.");
        return {Properties{{{Name("TagName"), {Name("NameProperty")}}, {Name(name)}}}};
    }

    RowPosition add(const RowEdit &edit)
    {
        const RowPosition example = mostAlike(edit);
        Map &map = mapOf(example);
        Value copy = map.values[example.index];
        clearOwnedObjects(copy);
        std::vector<std::string> unknown;
        for (const Property &member : membersOf(example)) {
            if (!fieldOfMember(m_profile, edit.kind, member.name))
                unknown.push_back(member.name.text());
        }
        if (!unknown.empty())
            m_notes.push_back(
                fmt::format("Check {} of {} in Unreal. Dryfire does not edit that, and copied it from {}.",
                            fmt::join(unknown, ", "), edit.name, example.name));
        map.keys.push_back(keyLike(example, edit.name));
        map.values.push_back(std::move(copy));
        return m_rows.emplace_back(RowPosition{edit.kind, edit.name, example.map, map.keys.size() - 1});
    }

    const Profile &m_profile;
    Package &m_package;
    Properties &m_properties;
    std::vector<RowPosition> m_rows;
    std::vector<std::string> &m_notes;
};

bool holdsEdit(const GameFile &file, const RowEdit &edit)
{
    const DataRow *row = file.findRow(edit.name);
    if (!row || !edit.values)
        return !row && !edit.values;
    return std::ranges::all_of(*edit.values,
                               [&](const auto &field) { return agree(field.second, row->values.at(field.first)); });
}

} // namespace

RewrittenRows rewriteRows(const QByteArray &file, const std::vector<RowEdit> &edits, const Profile &profile)
{
    RewrittenRows result;
    result.bytes = editPackage(file, [&](Package &package) {
        // Removals come last, so that a renamed row is made from its former self.
        RowEditor editor(profile, package, result.notes);
        for (const RowEdit &edit : edits) {
            if (edit.values)
                editor.set(edit);
        }
        for (const RowEdit &edit : edits) {
            if (!edit.values)
                editor.remove(edit.name);
        }
    });
    const GameFile read = parseUasset(result.bytes, profile);
    if (!std::ranges::all_of(edits, [&](const RowEdit &edit) { return holdsEdit(read, edit); }))
        refuseUnverified();
    return result;
}

} // namespace dryfire::unreal

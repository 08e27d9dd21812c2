#include "core/unreal/package/Tables.h"

#include "core/model/Names.h"
#include "core/unreal/package/Checksums.h"
#include "core/unreal/package/References.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace dryfire::unreal {
namespace {

enum class TableMode { Rebuild, Append };

/// Unreal sorts with A to Z made lower case, so that "_" comes before every letter.
template <typename Item, typename TextOf>
void sortAsUnreal(std::vector<Item> &items, const TextOf &textOf)
{
    std::ranges::stable_sort(items, {}, [&](const Item &item) { return lowerCase(textOf(item)); });
}

void deriveSearchableNames(Package &package, const Package &original, TableMode mode)
{
    const NameSet before = gameplayTagsUsed(original);
    NameSet tags = gameplayTagsUsed(package);
    if (tags == before)
        return;
    const ObjectRef owner =
        package.importObject("/Script/GameplayTags", "GameplayTag", "/Script/CoreUObject", "ScriptStruct");
    std::vector<SearchableNames> &entries = package.searchableNames;
    auto entry = std::ranges::find(entries, owner, &SearchableNames::owner);
    if (entry == entries.end())
        entry = entries.insert(entry, {owner});
    for (const Name &listed : std::exchange(entry->names, {})) {
        if (mode == TableMode::Append || !before.contains(listed.text()))
            tags.insert(listed.text());
    }
    for (const std::string &tag : tags)
        entry->names.emplace_back(tag);
    sortAsUnreal(entry->names, [](const Name &name) { return name.text(); });
    if (tags.empty())
        entries.erase(entry);
    // Any offset marks the section as present.
    package.summary.sections.searchableNames = 1;
}

/// Unreal stopped filling these lists with 5.3, which has the same object version as 5.2.
bool fillsDependsLists(const Package &package)
{
    const EngineVersion &engine = package.summary.savedBy;
    return package.version().ue5 < ue5::dataResources || (engine.major == 5 && engine.minor < 3)
        || std::ranges::any_of(package.exports, [](const Export &object) { return !object.depends.empty(); });
}

void deriveDependsLists(Package &package, const Package &original, TableMode mode)
{
    if (!fillsDependsLists(package))
        return;
    for (std::size_t index = 0; index < package.exports.size(); ++index) {
        std::vector<ObjectRef> &depends = package.exports[index].depends;
        const std::vector<ObjectRef> now = objectsUsedBy(package, package.exports[index]);
        const std::vector<ObjectRef> before = index < original.exports.size()
            ? objectsUsedBy(original, original.exports[index])
            : std::vector<ObjectRef>();
        if (now == before)
            continue;
        if (mode == TableMode::Rebuild)
            std::erase_if(depends, [&](ObjectRef object) { return std::ranges::count(before, object) > 0; });
        for (const ObjectRef object : now) {
            if (!package.pathOf(object).starts_with("/Script/") && std::ranges::count(depends, object) == 0)
                depends.push_back(object);
        }
    }
}

std::set<ObjectRef> withOuters(const Package &package, std::set<ObjectRef> objects)
{
    for (const ObjectRef object : std::set(objects)) {
        ObjectRef outer = package.outerOf(object);
        while (objects.insert(outer).second)
            outer = package.outerOf(outer);
    }
    return objects;
}

void rebuildImports(Package &package, const Package &original)
{
    const std::set<ObjectRef> usedBefore = withOuters(original, objectsUsed(original));
    std::set<ObjectRef> wanted = objectsUsed(package);
    for (std::size_t index = 0; index < original.imports.size(); ++index) {
        if (!usedBefore.contains(ObjectRef::toImport(index)))
            wanted.insert(ObjectRef::toImport(index));
    }
    std::vector<ObjectRef> order;
    std::ranges::copy_if(withOuters(package, wanted), std::back_inserter(order), &ObjectRef::isImport);
    sortAsUnreal(order, [&](ObjectRef import) {
        return package.imports[import.index()].className.text() + ' ' + package.pathOf(import);
    });

    std::vector<Import> imports;
    std::map<ObjectRef, ObjectRef> moved;
    for (const ObjectRef import : order) {
        moved[import] = ObjectRef::toImport(imports.size());
        imports.push_back(package.imports[import.index()]);
    }
    package.imports = std::move(imports);
    changeReferences(package, [&](ObjectRef &object) { object = object.isImport() ? moved.at(object) : object; });
}

void appendNames(Package &package)
{
    NameSet missing = namesUsed(package);
    for (const NameEntry &entry : package.names)
        missing.erase(entry.text);
    for (const std::string &text : missing)
        package.names.push_back({text, nameHashes(text)});
}

void rebuildNames(Package &package, const Package &original)
{
    const NameSet usedBefore = namesUsed(original);
    const NameSet used = namesUsed(package);
    const bool hasGroups = package.version().ue5 >= ue5::exportNameCount;
    NameSet firstGroup = hasGroups ? namesUsedByExportData(package) : NameSet();
    for (int index = 0; index < std::ssize(original.names) && index < original.summary.exportNameCount; ++index) {
        if (const std::string &text = original.names[std::size_t(index)].text; !usedBefore.contains(text))
            firstGroup.insert(text);
    }

    appendNames(package);
    const Name ownPath(package.summary.packageName);
    std::erase_if(package.names, [&](const NameEntry &entry) {
        return usedBefore.contains(entry.text) && !used.contains(entry.text) && entry.text != ownPath.entry();
    });
    sortAsUnreal(package.names, [](const NameEntry &entry) { return entry.text; });
    const auto secondGroup = std::ranges::stable_partition(
        package.names, [&](const NameEntry &entry) { return firstGroup.contains(entry.text); });
    package.summary.exportNameCount = std::int32_t(secondGroup.begin() - package.names.begin());
}

} // namespace

void deriveTables(Package &edited, const Package &original)
{
    const TableMode mode = isFullyUnderstood(original) ? TableMode::Rebuild : TableMode::Append;
    deriveSearchableNames(edited, original, mode);
    deriveDependsLists(edited, original, mode);
    if (mode == TableMode::Rebuild) {
        rebuildImports(edited, original);
        rebuildNames(edited, original);
    } else {
        appendNames(edited);
    }
    if (!edited.summary.generations.empty())
        edited.summary.generations.back() = {std::int32_t(edited.exports.size()), std::int32_t(edited.names.size())};
}

} // namespace dryfire::unreal

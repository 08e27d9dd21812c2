#include "core/unreal/objects/Renaming.h"

#include "core/model/Names.h"
#include "core/unreal/objects/Declarations.h"
#include "core/unreal/objects/PackageStore.h"

namespace dryfire::unreal {

namespace {

using OwnerTest = std::function<bool(const std::string &)>;

OwnerTest isStructNamed(const std::string &name)
{
    return [name](const std::string &owner) { return equalIgnoringCase(owner, name); };
}

/// A Blueprint's class may be named with or without its _C.
bool isOfClassNamed(const Object &object, const std::string &name)
{
    const Lineage &lineage = object.lineage();
    return std::ranges::any_of(lineage.blueprints,
                               [&](const Object &blueprint) {
                                   return equalIgnoringCase(blueprint.name(), name)
                                       || equalIgnoringCase(blueprint.name(), name + "_C");
                               })
        || equalIgnoringCase(lineage.nativeClass, name) || derivesFromCpp(object, name);
}

void renameProperties(Properties &properties, const OwnerTest &isOwner, const Redirects &redirects);

/// A struct in a container of an older file does not say what its type is, and is then left as it is.
void renameInValue(Value &value, const PropertyType &type, const Redirects &redirects)
{
    if (auto *members = value.as<Properties>()) {
        renameProperties(*members, isStructNamed(type.parameter(0).name.text()), redirects);
    } else if (auto *array = value.as<Array>()) {
        for (Value &item : array->items)
            renameInValue(item, type.parameter(0), redirects);
    } else if (auto *map = value.as<Map>()) {
        for (Value &item : map->values)
            renameInValue(item, type.parameter(1), redirects);
    } else if (auto *name = value.as<Name>(); name && type.name != "NameProperty") {
        *name = Name(redirects.enumValue(type.parameter(0).name.text(), name->text()));
    }
}

void renameProperties(Properties &properties, const OwnerTest &isOwner, const Redirects &redirects)
{
    for (Property &property : properties) {
        if (const std::string present = redirects.property(property.name.text(), isOwner);
            property.name != present && !findProperty(properties, present, property.arrayIndex))
            property.name = Name(present);
        renameInValue(property.value,
                      property.itemTag ? PropertyType{property.type.name, {property.itemTag->type}} : property.type,
                      redirects);
    }
}

} // namespace

void renameImports(Package &package, const Redirects &redirects)
{
    const std::vector<Import> old = package.imports;
    for (std::size_t index = 0; index < old.size(); ++index) {
        const Import &import = old[index];
        if (import.outer.isNull()) {
            package.imports[index].name = Name(redirects.package(import.name.text()));
            continue;
        }
        const Import *outer = import.outer.isImport() ? &old.at(import.outer.index()) : nullptr;
        if (!outer || !outer->outer.isNull())
            continue;
        const TopLevelName present = redirects.object({outer->name.text(), import.name.text()});
        package.imports[index].name = Name(present.name);
        if (present.package != redirects.package(outer->name.text())) {
            package.imports[index].outer = ObjectRef::toImport(package.imports.size());
            package.imports.push_back({outer->classPackage, outer->className, {}, Name(present.package)});
        }
    }
}

void renameMembers(ObjectBody &body, const Object &object)
{
    const Redirects &redirects = object.package().store->game().redirects();
    if (!redirects.renamesMembers())
        return;
    renameProperties(
        body.properties, [&](const std::string &owner) { return isOfClassNamed(object, owner); }, redirects);
    const Property *rowStruct = body.table ? findProperty(body.properties, "RowStruct") : nullptr;
    if (const auto *type = rowStruct ? rowStruct->value.as<ObjectRef>() : nullptr) {
        for (Table::Row &row : body.table->rows)
            renameProperties(row.members, isStructNamed(object.package().package.nameOf(*type).text()), redirects);
    }
}

} // namespace dryfire::unreal

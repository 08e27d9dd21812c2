#include "core/unreal/objects/Object.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/objects/Renaming.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/format.h>

#include <span>

namespace dryfire::unreal {

namespace {

constexpr std::string_view templateSuffix = "_GEN_VARIABLE";
/// A child's override of DefaultSceneRoot has this before its name.
constexpr std::string_view overridePrefix = "ICH-";

[[noreturn]] void refuseEndlessInheritance()
{
    throw FileException({}, "Its Blueprints inherit from one another in a circle, or too deeply.",
                        "Open them in Unreal, and give them another parent.");
}

const Lineage &lineageOfClass(const LoadedPackage &referrer, ObjectRef reference)
{
    if (const auto known = referrer.lineages.find(reference); known != referrer.lineages.end())
        return known->second;
    Lineage lineage;
    const LoadedPackage *package = &referrer;
    for (ObjectRef next = reference; !next.isNull();) {
        const std::string owner = package->packageOf(next);
        if (owner.starts_with("/Script/")) {
            lineage.nativeModule = owner;
            lineage.nativeClass = package->package.nameOf(next).text();
            break;
        }
        const Object blueprint = package->resolve(next);
        if (!blueprint) {
            lineage.missingPackage = owner;
            break;
        }
        if (std::ssize(lineage.blueprints) == limits::chainLength)
            refuseEndlessInheritance();
        lineage.blueprints.push_back(blueprint);
        package = &blueprint.package();
        next = blueprint.entry().super;
    }
    return referrer.lineages[reference] = std::move(lineage);
}

/// The components that a Blueprint's own class adds, each with its name.
std::vector<std::pair<std::string, Object>> templatesAddedBy(const Object &blueprint)
{
    std::vector<std::pair<std::string, Object>> templates;
    const Object script = blueprint.ownMember("SimpleConstructionScript").object();
    for (const Object &node : script ? script.children() : std::vector<Object>()) {
        const std::string name =
            node.ownMember("InternalVariableName").text().value_or(node.ownMember("VariableName").text().value_or(""));
        if (const Object component = node.ownMember("ComponentTemplate").object(); component && !name.empty())
            templates.emplace_back(name, component);
    }
    return templates;
}

Object findTemplate(std::span<const Object> blueprints, const std::string &name)
{
    for (const Object &blueprint : blueprints) {
        for (const std::string_view prefix : {std::string_view(), overridePrefix}) {
            if (const Object named = blueprint.child(fmt::format("{}{}{}", prefix, name, templateSuffix)))
                return named;
        }
        // A template that has been kept since an old version has some other name.
        for (const auto &[variable, component] : templatesAddedBy(blueprint)) {
            if (equalIgnoringCase(variable, name))
                return component;
        }
    }
    return {};
}

/// The object, and then each archetype in turn.
std::vector<Object> inheritanceOf(Object object)
{
    std::vector<Object> chain;
    for (; object; object = object.archetype()) {
        if (std::ssize(chain) == limits::chainLength)
            refuseEndlessInheritance();
        chain.push_back(object);
    }
    return chain;
}

Object findSubobject(const Object &owner, const std::string &name)
{
    for (const Object &inherited : inheritanceOf(owner)) {
        if (const Object child = inherited.child(name))
            return child;
    }
    return {};
}

Object archetypeOfComponent(const Object &component, const Object &owner)
{
    const std::string &name = component.name();
    if (owner.className().ends_with("BlueprintGeneratedClass")) {
        const std::size_t start = name.starts_with(overridePrefix) ? overridePrefix.size() : 0;
        return name.ends_with(templateSuffix)
            ? findTemplate(lineageOfClass(owner.package(), owner.entry().super).blueprints,
                           name.substr(start, name.size() - templateSuffix.size() - start))
            : Object();
    }
    if (component.ownMember("CreationMethod").text() == "UserConstructionScript") {
        for (const Object &blueprint : owner.lineage().blueprints) {
            if (const Object node = blueprint.child(component.entry().name.entry()))
                return node;
        }
        return {};
    }
    const Object madeInCpp = findSubobject(owner.archetype(), name);
    return madeInCpp ? madeInCpp : findTemplate(owner.lineage().blueprints, name);
}

} // namespace

const Export &Object::entry() const
{
    return m_package->package.exports[m_index];
}

const std::string &Object::className() const
{
    return m_package->package.nameOf(entry().objectClass).text();
}

const Lineage &Object::lineage() const
{
    return lineageOfClass(*m_package, entry().objectClass);
}

Object Object::outer() const
{
    return entry().outer.isExport() ? Object(*m_package, entry().outer.index()) : Object();
}

std::vector<Object> Object::children() const
{
    std::vector<Object> objects;
    for (const std::size_t child : m_package->exports[m_index].children)
        objects.emplace_back(*m_package, child);
    return objects;
}

Object Object::child(std::string_view name) const
{
    for (const std::size_t child : m_package->exports[m_index].children) {
        if (equalIgnoringCase(m_package->package.exports[child].name.text(), name))
            return {*m_package, child};
    }
    return {};
}

const ObjectBody &Object::body() const
{
    std::unique_ptr<ObjectBody> &cached = m_package->exports[m_index].body;
    if (!cached) {
        try {
            cached = std::make_unique<ObjectBody>(readBody(m_package->package, entry()));
        } catch (const FileException &failed) {
            // The object is often in another file than the one that was asked for.
            const Error error = failed.error({});
            // A class from outside the engine's core may save itself in any way, as a Control Rig does.
            const ObjectRef type = entry().objectClass;
            if (const std::string module = m_package->packageOf(type);
                module.starts_with("/Script/") && module != "/Script/Engine")
                throw FileException(assetNameOf(m_package->path),
                                    fmt::format("The layout of this {} is unsupported.", className()),
                                    "Edit it in Unreal.", Fault::Unsupported);
            throw FileException(assetNameOf(m_package->path) + ", " + error.place, error.problem, error.remedy);
        }
        renameMembers(*cached, *this);
    }
    return *cached;
}

Object Object::findArchetype() const
{
    const std::vector<Object> &classes = lineage().blueprints;
    if (isClassDefault())
        return classes.size() > 1 ? classes[1].defaultObject() : Object();
    if (const Object stated = m_package->resolve(entry().archetype))
        return stated;
    const Object owner = outer();
    const Object found = owner && owner.className() != "Level"
        ? archetypeOfComponent(*this, owner)
        : ownMember("ParentComponent").object().member("ChildActorTemplate").object();
    return found || classes.empty() ? found : classes.front().defaultObject();
}

Object Object::archetype() const
{
    std::optional<Object> &cached = m_package->exports[m_index].archetype;
    if (!cached) {
        const PackageStore::Descent descent(*m_package->store);
        cached = findArchetype();
    }
    return *cached;
}

Member Object::members() const
{
    std::vector<Member::Layer> layers;
    for (const Object &inherited : inheritanceOf(*this))
        layers.push_back({inherited, &inherited.body().properties});
    return Member(std::move(layers));
}

Member Object::member(std::string_view name, std::int32_t arrayIndex) const
{
    return members().at(name, arrayIndex);
}

Member Object::ownMember(std::string_view name) const
{
    return *this ? Member({{*this, &body().properties}})[name] : Member();
}

Object Object::defaultObject() const
{
    return m_package->find("Default__" + name());
}

std::vector<std::string> Object::partNames() const
{
    std::vector<std::string> names;
    const auto add = [&](const std::string &name) {
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    };
    for (const Object &inherited : inheritanceOf(*this)) {
        for (const Object &child : inherited.children())
            add(child.name());
    }
    for (const Object &blueprint : isClassDefault() ? lineage().blueprints : std::vector<Object>()) {
        for (const auto &[name, component] : templatesAddedBy(blueprint))
            add(name);
    }
    return names;
}

Object Object::part(const std::string &name) const
{
    if (const Object subobject = findSubobject(*this, name); subobject || !isClassDefault())
        return subobject;
    const std::vector<Object> &classes = lineage().blueprints;
    if (const Object added = findTemplate(classes, name))
        return added;
    // A timeline keeps its curves directly in the class.
    return classes.empty() ? Object() : classes.front().child(name);
}

} // namespace dryfire::unreal

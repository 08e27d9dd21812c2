#pragma once

#include "core/unreal/package/Package.h"

namespace dryfire::unreal {

struct Lineage;
struct LoadedPackage;
class Member;

/// An export of a package in a PackageStore, or nothing. It lives as long as the store.
///
/// An object stores only what differs from its archetype. member() looks through the whole chain, for the actors of a
/// map and for Blueprints alike. Any function may throw FileException.
class Object
{
public:
    Object() = default;
    Object(const LoadedPackage &package, std::size_t index)
        : m_package(&package)
        , m_index(index)
    {
    }

    explicit operator bool() const { return m_package != nullptr; }
    auto operator<=>(const Object &) const = default;

    const LoadedPackage &package() const { return *m_package; }
    std::size_t index() const { return m_index; }
    const Export &entry() const;
    const std::string &name() const { return entry().name.text(); }
    const std::string &className() const;
    const Lineage &lineage() const;
    bool isClassDefault() const { return (entry().flags & object_flags::isClassDefault) != 0; }

    /// Gives nothing unless it lies in another export of its package.
    Object outer() const;
    std::vector<Object> children() const;
    Object child(std::string_view name) const;

    const ObjectBody &body() const;
    /// Gives nothing where the archetype exists only in C++.
    Object archetype() const;
    /// A property as the game sees it. A null object has none.
    Member member(std::string_view name, std::int32_t arrayIndex = 0) const;
    /// The same without what it inherits.
    Member ownMember(std::string_view name) const;
    /// All of its properties, as one struct.
    Member members() const;

    /// For a Blueprint's class, this gives the object that holds its defaults.
    Object defaultObject() const;
    /// For a class default or a data asset, these give its components and subobjects by the names that the editor
    /// shows. A component that the Blueprint does not override is found in its parent.
    std::vector<std::string> partNames() const;
    Object part(const std::string &name) const;

private:
    Object findArchetype() const;

    const LoadedPackage *m_package = nullptr;
    std::size_t m_index = 0;
};

/// The classes that an object's class derives from.
struct Lineage
{
    /// The Blueprint classes, nearest first.
    std::vector<Object> blueprints;
    /// The C++ class that they end in, such as /Script/Engine and Character. Both are empty if a file is missing.
    std::string nativeModule;
    std::string nativeClass;
    /// The package of the Blueprint that could not be read, if there is one.
    std::string missingPackage;

    bool endsInEngine() const { return nativeModule == "/Script/Engine"; }
};

} // namespace dryfire::unreal

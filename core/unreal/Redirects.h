#pragma once

#include "core/unreal/IniFile.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dryfire::unreal {

/// An object that lies directly in a package, such as a class.
struct TopLevelName
{
    /// In an old name of a redirect, an empty package stands for any. In a new one, it stands for the same.
    std::string package;
    std::string name;
};

/// What a game has renamed since its files were saved. An old name in a file means the new one.
class Redirects
{
public:
    /// Adds the CoreRedirects section of an ini file, and the older lists in its section of the engine.
    void add(const IniFile &ini);

    /// Each of these returns what it is given unless that has been renamed.
    std::string package(const std::string &path) const;
    TopLevelName object(const TopLevelName &old) const;
    /// `isOwner` says whether the property belongs to a class or struct of that name.
    std::string property(const std::string &name, const std::function<bool(const std::string &)> &isOwner) const;
    /// Takes a value as files have it, which is EType::Value or only the value.
    std::string enumValue(const std::string &type, const std::string &value) const;

    bool renamesMembers() const { return !m_properties.empty() || !m_enumValues.empty(); }

private:
    struct PathPart
    {
        QString from;
        QString to;
    };
    struct Rename
    {
        /// This is the package of an object, or the type that has a property or a value. It is empty for any.
        std::string owner;
        TopLevelName to;
    };
    /// The keys are the old names in lower case.
    using Renames = std::multimap<std::string, Rename>;

    void addPackage(const QString &from, const QString &to);
    void addObject(const QString &from, const QString &to);
    void addEnumValues(const QString &type, const QString &changes);
    std::string presentNameOf(const std::string &type) const;

    std::map<std::string, std::string> m_packages;
    std::vector<PathPart> m_pathParts;
    Renames m_objects;
    Renames m_properties;
    Renames m_enumValues;
};

} // namespace dryfire::unreal

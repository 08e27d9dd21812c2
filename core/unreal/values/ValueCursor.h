#pragma once

#include "core/unreal/objects/Declarations.h"
#include "core/unreal/values/ValuePaths.h"

namespace dryfire::unreal {

/// A place among an object's properties, with what the game has there whether or not any asset stores it. Its
/// functions throw FileException.
class ValueCursor
{
public:
    struct Number
    {
        double value = 0;
        /// The package that stores it, or that declares the Blueprint variable whose default it is.
        const LoadedPackage *holder = nullptr;
    };

    ValueCursor() = default;
    explicit ValueCursor(const AddressedPart &part);

    ValueCursor step(const std::string &name) const;
    /// Every step that can be taken from here, with where it leads.
    std::vector<std::pair<std::string, ValueCursor>> steps() const;

    const Member &member() const { return m_member; }
    /// Only a Blueprint's variable and a member of a Blueprint struct have one.
    const std::optional<Declaration> &declaration() const { return m_declaration; }
    std::optional<Number> number() const;
    bool isSwitch() const;

private:
    ValueCursor into(const std::string &name, const Member &member) const;

    Member m_member;
    std::optional<Declaration> m_declaration;
    /// What can be stepped into, here or in each item of this container.
    std::vector<Declaration> m_declared;
    /// The package whose value counts where none is stored.
    const LoadedPackage *m_holder = nullptr;
    /// A variable's default text replaces what its own Blueprint stores, as soon as that is compiled.
    std::string m_pendingText;
    /// This default of a struct's member counts where nothing is stored.
    std::string m_defaultText;
};

} // namespace dryfire::unreal

#pragma once

#include "core/unreal/GameFolder.h"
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
        /// A number that no package holds comes from this line of the game's C++.
        SourceLine inCpp = {};
        /// That line overwrites whatever an asset stores.
        bool isSetAtStart = false;
    };

    ValueCursor() = default;
    explicit ValueCursor(const AddressedPart &part);

    ValueCursor step(const std::string &name) const;
    /// Every step that can be taken from here, with where it leads.
    std::vector<std::pair<std::string, ValueCursor>> steps() const;

    const Member &member() const { return m_member; }
    /// A property of the engine's has none.
    const std::optional<Declaration> &declaration() const { return m_declaration; }
    std::optional<Number> number() const;
    /// A string, a name, or an enum's value as the editor shows it.
    std::optional<std::string> text() const;
    bool isSwitch() const;
    /// Gives null unless a member on the way here is one of the game's C++ that no asset may set.
    const CppMember *lockedBy() const { return m_lockedBy; }
    /// What the game's C++ gives to this place, which may be a text.
    std::optional<CppDefault> defaultInCpp() const;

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

    const GameFolder *m_game = nullptr;
    std::string m_module;
    /// The path leads here from an object or a row of this C++ type.
    const CppClass *m_cppRoot = nullptr;
    std::string m_cppPath;
    /// An actor's constructor may set the members of the components that it makes.
    const CppClass *m_cppActor = nullptr;
    std::string m_component;
    const CppMember *m_lockedBy = nullptr;
};

/// Gets a property path, and the place that it leads to. Returning false keeps the walk out of that place.
using CursorVisitor = std::function<bool(const std::string &, const ValueCursor &)>;
void walkMembers(const ValueCursor &cursor, const std::string &path, const CursorVisitor &visit);

} // namespace dryfire::unreal

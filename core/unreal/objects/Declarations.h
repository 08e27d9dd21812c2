#pragma once

#include "core/unreal/objects/Member.h"

// Unreal saves no value that equals its default, so only the declarations tell that it exists. These functions throw
// FileException.

namespace dryfire::unreal {

/// A variable of a Blueprint, or a member of a struct that was made in the editor.
struct Declaration
{
    std::string name;
    /// The type of its tag. It is None unless this is a single number, switch or struct.
    PropertyType type;
    /// The Blueprint struct that it holds, or whose items it holds if it is a container.
    Object structure;
    bool isContainer = false;
    /// Its default as the editor writes it, as in 25.000000 or (Hip=2.0). For a variable it is usually empty.
    std::string defaultText;
    /// The Blueprint or the struct that declares it.
    Object owner;

    bool isNumber() const { return !type.name.isNone() && !structure; }
};

/// The variables that an object has from the Blueprints that its class derives from.
std::vector<Declaration> variablesOf(const Object &object);
/// The list is empty for anything but a Blueprint struct.
std::vector<Declaration> membersOfStruct(const Object &structure);
/// The asset that a Blueprint's class is compiled from, or nothing.
Object blueprintOfClass(const Object &generatedClass);

} // namespace dryfire::unreal

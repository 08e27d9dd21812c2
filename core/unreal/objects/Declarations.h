#pragma once

#include "core/unreal/objects/Member.h"
#include "core/unreal/source/CppSource.h"

// Unreal saves no value that equals its default, so only the declarations tell that it exists. These functions throw
// FileException.

namespace dryfire::unreal {

/// A variable of a Blueprint, or a member of a struct or of a C++ class.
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
    /// The Blueprint or the struct that declares it. A member of the game's C++ has the other two instead.
    Object owner;
    const CppMember *cppMember = nullptr;
    const CppClass *cppStruct = nullptr;

    /// The Blueprint enum that it holds one value of.
    Object enumeration = {};

    bool isEnum() const { return enumeration || (cppMember && cppMember->isEnum()); }
    bool isNumber() const { return !type.name.isNone() && !structure && !cppStruct; }
};

/// The variables that an object has from the Blueprints and the C++ classes that its class derives from.
std::vector<Declaration> variablesOf(const Object &object);
/// The list is empty for anything but a Blueprint struct.
std::vector<Declaration> membersOfStruct(const Object &structure);
/// `module` is a path such as /Script/Shooter.
std::vector<Declaration> membersOfCpp(const CppSource &source, const CppClass *type, const std::string &module);
/// Gives null unless the object's class ends in one that the game's source declares.
const CppClass *cppClassOf(const Object &object);
/// Whether the game's source says that the object's C++ class derives from this one, which is named without its prefix.
bool derivesFromCpp(const Object &object, const std::string &name);
/// The asset that a Blueprint's class is compiled from, or nothing.
Object blueprintOfClass(const Object &generatedClass);

} // namespace dryfire::unreal

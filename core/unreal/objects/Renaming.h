#pragma once

#include "core/unreal/Redirects.h"
#include "core/unreal/objects/Object.h"

namespace dryfire::unreal {

/// Gives the imports their present packages and names. The tables can no longer be written afterwards.
void renameImports(Package &package, const Redirects &redirects);
/// Gives the properties and enum values in an object's body their present names, as Unreal does when it loads them. It
/// throws FileException.
void renameMembers(ObjectBody &body, const Object &object);

} // namespace dryfire::unreal

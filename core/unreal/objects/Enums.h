#pragma once

#include "core/unreal/objects/Object.h"

// A Blueprint enum's values are stored under names such as NewEnumerator2. These functions throw FileException.

namespace dryfire::unreal {

/// The stored name of the value that a variable has when nothing sets it. It is empty if that cannot be read.
std::string zeroEnumeratorOf(const Object &enumeration);
/// The name that the editor shows. It is empty if the enum has no such value.
std::string shownNameOf(const Object &enumeration, const std::string &enumerator);

} // namespace dryfire::unreal

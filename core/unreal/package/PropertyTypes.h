#pragma once

#include "core/unreal/package/Package.h"

// What Dryfire knows of how the engine stores each type of property.
namespace dryfire::unreal {

struct IntegerLayout
{
    int bytes = 0;
    bool isSigned = false;
};

/// How a type that is held as a whole number is stored.
IntegerLayout integerLayoutOf(const PropertyType &type);

/// The size of a number or a plain struct, and 0 for any type whose size varies or that refers to something.
int packedSizeOf(const PropertyType &type, const Package &package);

/// The oldest files do not say which struct an array holds, so it has to follow from the array's name.
PropertyType unstatedItemType(const Name &array);

/// A value of the kind that holds this type, ready to be read into. It is Opaque for a type that is not known.
Value blankValueOf(const PropertyType &type, const Package &package);

} // namespace dryfire::unreal

#pragma once

#include "core/io/unreal/Package.h"

// Tagged properties, in the layouts before and since Unreal 5.4. These functions throw ReadFailure.
namespace dryfire {

struct Property
{
    std::string name;
    /// Such as FloatProperty.
    std::string type;
    /// What a container holds: one type, or the key's and the value's.
    std::vector<std::string> innerTypes;
    std::int32_t arrayIndex = 0;
    ByteReader value;
    /// Where in the file the size of the value is, and where the tag starts.
    std::int64_t sizeAt = 0;
    std::int64_t begin = 0;
};

/// Reads a struct's properties up to and including the name None.
std::vector<Property> readProperties(const Package &package, ByteReader &in);
std::vector<Property> readProperties(const Package &package, const Package::Export &object);

struct StructArray
{
    std::int32_t count = 0;
    ByteReader items;
    /// Before Unreal 5.4 the items are the value of a tag of their own.
    std::optional<Property> innerTag = {};
};

StructArray readStructArray(const Package &package, const Property &array);

} // namespace dryfire

#pragma once

#include "core/files/FileException.h"
#include "core/unreal/package/Property.h"

// Reads the properties that an asset must have in a known form.
namespace dryfire::unreal {

[[noreturn]] inline void refuseDamaged(const Property &property, const std::string &problem)
{
    const auto *unread = property.value.as<Opaque>();
    throw FileException(property.name.text() + (unread ? " at byte " + std::to_string(unread->position) : ""), problem,
                        "Get the file again from version control, or save it again in Unreal.");
}

/// Throws FileException if the property holds anything else.
template <typename T>
const T &valueOf(const Property &property)
{
    const T *value = property.value.as<T>();
    if (!value)
        refuseDamaged(property, "The value cannot be read: the file is damaged.");
    return *value;
}

} // namespace dryfire::unreal

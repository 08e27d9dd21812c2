#include "core/unreal/package/Property.h"

#include <algorithm>
#include <utility>

namespace dryfire::unreal {

const PropertyType &PropertyType::parameter(std::size_t index) const
{
    static const PropertyType none;
    return index < parameters.size() ? parameters[index] : none;
}

const Property *findProperty(const Properties &properties, std::string_view name, std::int32_t arrayIndex)
{
    const auto found = std::ranges::find_if(properties, [&](const Property &property) {
        return property.name == name && property.arrayIndex == arrayIndex;
    });
    return found == properties.end() ? nullptr : &*found;
}

Property *findProperty(Properties &properties, std::string_view name, std::int32_t arrayIndex)
{
    return const_cast<Property *>(findProperty(std::as_const(properties), name, arrayIndex));
}

} // namespace dryfire::unreal

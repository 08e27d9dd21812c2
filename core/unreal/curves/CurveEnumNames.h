#pragma once

#include "core/mechanics/Curve.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dryfire {

/// Whose words a file uses for the enums of a curve.
enum class Dialect { Dryfire, Unreal };

/// The names are in the order of the enum's values.
template <typename Enum>
std::span<const std::string_view> enumNames(Dialect dialect);

template <>
std::span<const std::string_view> enumNames<Interpolation>(Dialect dialect);
template <>
std::span<const std::string_view> enumNames<TangentMode>(Dialect dialect);
template <>
std::span<const std::string_view> enumNames<WeightMode>(Dialect dialect);
template <>
std::span<const std::string_view> enumNames<Extrapolation>(Dialect dialect);

/// Letter case and a leading "EnumType::" do not matter. Throws FileException for an unknown name.
std::size_t indexOfName(std::span<const std::string_view> names, std::string_view name, const std::string &place);

template <typename Enum>
std::string enumName(Enum value, Dialect dialect)
{
    return std::string(enumNames<Enum>(dialect)[std::size_t(value)]);
}

template <typename Enum>
Enum parseEnum(std::string_view name, Dialect dialect, const std::string &place)
{
    return Enum(indexOfName(enumNames<Enum>(dialect), name, place));
}

} // namespace dryfire

#include "core/unreal/curves/CurveEnumNames.h"

#include "core/files/FileException.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {
namespace {

template <std::size_t Count>
using NameList = std::array<std::string_view, Count>;

} // namespace

template <>
std::span<const std::string_view> enumNames<Interpolation>(Dialect dialect)
{
    static constexpr NameList<4> ours{"linear", "constant", "cubic", "none"};
    static constexpr NameList<4> unreal{"RCIM_Linear", "RCIM_Constant", "RCIM_Cubic", "RCIM_None"};
    return dialect == Dialect::Unreal ? unreal : ours;
}

template <>
std::span<const std::string_view> enumNames<TangentMode>(Dialect dialect)
{
    static constexpr NameList<5> ours{"auto", "user", "break", "none", "smart_auto"};
    static constexpr NameList<5> unreal{"RCTM_Auto", "RCTM_User", "RCTM_Break", "RCTM_None", "RCTM_SmartAuto"};
    return dialect == Dialect::Unreal ? unreal : ours;
}

template <>
std::span<const std::string_view> enumNames<WeightMode>(Dialect dialect)
{
    static constexpr NameList<4> ours{"none", "arrive", "leave", "both"};
    static constexpr NameList<4> unreal{"RCTWM_WeightedNone", "RCTWM_WeightedArrive", "RCTWM_WeightedLeave",
                                        "RCTWM_WeightedBoth"};
    return dialect == Dialect::Unreal ? unreal : ours;
}

template <>
std::span<const std::string_view> enumNames<Extrapolation>(Dialect dialect)
{
    static constexpr NameList<6> ours{"cycle", "cycle_with_offset", "oscillate", "linear", "constant", "none"};
    static constexpr NameList<6> unreal{"RCCE_Cycle",  "RCCE_CycleWithOffset", "RCCE_Oscillate",
                                        "RCCE_Linear", "RCCE_Constant",        "RCCE_None"};
    return dialect == Dialect::Unreal ? unreal : ours;
}

std::size_t indexOfName(std::span<const std::string_view> names, std::string_view name, const std::string &place)
{
    const std::string wanted = lowerCase(name.substr(name.rfind(':') + 1));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (lowerCase(names[index]) == wanted)
            return index;
    }
    throw FileException(place, fmt::format("\"{}\" is not known.", name),
                        fmt::format("Use one of: {}.", fmt::join(names, ", ")));
}

} // namespace dryfire

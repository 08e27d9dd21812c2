#pragma once

#include <numbers>

namespace dryfire {

constexpr double radians(double angle)
{
    return angle * (std::numbers::pi / 180);
}

constexpr double degrees(double angle)
{
    return angle * (180 / std::numbers::pi);
}

} // namespace dryfire

#pragma once

#include <cstdint>

namespace dryfire {

struct Colour
{
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Colour faded(double opacity) const { return {red, green, blue, std::uint8_t(alpha * opacity)}; }
    bool operator==(const Colour &) const = default;
};

} // namespace dryfire

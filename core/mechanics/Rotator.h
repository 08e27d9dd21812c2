#pragma once

namespace dryfire {

/// Angles in degrees. Pitch is positive up and yaw is positive right. It also serves as a factor for each axis.
struct Rotator
{
    double pitch = 0;
    double yaw = 0;
    double roll = 0;

    bool operator==(const Rotator &) const = default;
};

constexpr Rotator operator+(const Rotator &a, const Rotator &b)
{
    return {a.pitch + b.pitch, a.yaw + b.yaw, a.roll + b.roll};
}

constexpr Rotator operator-(const Rotator &a, const Rotator &b)
{
    return {a.pitch - b.pitch, a.yaw - b.yaw, a.roll - b.roll};
}

/// Axis by axis.
constexpr Rotator operator*(const Rotator &a, const Rotator &b)
{
    return {a.pitch * b.pitch, a.yaw * b.yaw, a.roll * b.roll};
}

constexpr Rotator operator*(const Rotator &rotator, double factor)
{
    return {rotator.pitch * factor, rotator.yaw * factor, rotator.roll * factor};
}

/// Axis by axis. An axis that is divided by 0 gives 0.
constexpr Rotator dividedBy(const Rotator &a, const Rotator &b)
{
    const auto divide = [](double value, double divisor) { return divisor != 0 ? value / divisor : 0; };
    return {divide(a.pitch, b.pitch), divide(a.yaw, b.yaw), divide(a.roll, b.roll)};
}

} // namespace dryfire

#include "core/mechanics/Vector.h"

#include "core/mechanics/Angles.h"

#include <cmath>

namespace dryfire {

namespace {

struct SineCosine
{
    double sine;
    double cosine;
};

SineCosine sineCosine(double angle)
{
    const SineCosine values{std::sin(radians(angle)), std::cos(radians(angle))};
    return std::fmod(angle, 90) == 0 ? SineCosine{std::round(values.sine), std::round(values.cosine)} : values;
}

} // namespace

Matrix axesOf(const Rotator &rotation)
{
    const auto [sp, cp] = sineCosine(rotation.pitch);
    const auto [sy, cy] = sineCosine(rotation.yaw);
    const auto [sr, cr] = sineCosine(rotation.roll);
    Matrix axes;
    axes.col(0) = Vector(cp * cy, cp * sy, sp);
    axes.col(1) = Vector(sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp);
    axes.col(2) = Vector(-(cr * sp * cy + sr * sy), cy * sr - cr * sp * sy, cr * cp);
    return axes;
}

Rotator rotatorOf(const Matrix &axes)
{
    Rotator rotation = rotatorFacing(axes.col(0));
    const Vector levelRight = axesOf(rotation).col(1);
    rotation.roll = degrees(std::atan2(axes.col(2).dot(levelRight), axes.col(1).dot(levelRight)));
    return rotation;
}

Rotator rotatorFacing(const Vector &direction)
{
    return {degrees(std::atan2(direction.z(), std::hypot(direction.x(), direction.y()))),
            degrees(std::atan2(direction.y(), direction.x())), 0};
}

} // namespace dryfire

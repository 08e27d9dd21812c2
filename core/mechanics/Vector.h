#pragma once

#include "core/mechanics/Point.h"
#include "core/mechanics/Rotator.h"

#include <Eigen/Core>

namespace dryfire {

/// A position or a direction in centimetres, on Unreal's axes: X is forward, Y right and Z up.
using Vector = Eigen::Vector3d;
using Matrix = Eigen::Matrix3d;

inline Vector toVector(const Point &point)
{
    return {point.x, point.y, point.z};
}

inline Point toPoint(const Vector &vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

inline Vector cross(const Vector &a, const Vector &b)
{
    return {a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x()};
}

/// What is left of a vector without its part along a unit normal.
inline Vector alongPlane(const Vector &vector, const Vector &normal)
{
    return vector - vector.dot(normal) * normal;
}

/// The columns are the forward, right and up directions. Quarter turns are exact.
Matrix axesOf(const Rotator &rotation);
Rotator rotatorOf(const Matrix &axes);
/// The pitch and yaw that look along a direction. The roll is 0.
Rotator rotatorFacing(const Vector &direction);

} // namespace dryfire

#pragma once

#include "core/world/Bounds.h"

namespace dryfire {

/// Scales by positive factors, then turns, then moves. The axes are at right angles, and may be a mirror image.
struct Pose
{
    Vector location = Vector::Zero();
    Matrix axes = Matrix::Identity();
    Vector scale = Vector::Ones();

    Vector apply(const Vector &point) const { return location + axes * point.cwiseProduct(scale); }

    Bounds apply(const Bounds &bounds) const
    {
        if (bounds.isEmpty())
            return bounds;
        const Matrix linear = axes * scale.asDiagonal();
        const Matrix toLow = linear * bounds.low.asDiagonal();
        const Matrix toHigh = linear * bounds.high.asDiagonal();
        return {location + toLow.cwiseMin(toHigh).rowwise().sum(), location + toLow.cwiseMax(toHigh).rowwise().sum()};
    }

    /// Places a pose that is relative to this one. Where that would shear it, it only keeps the lengths of its axes.
    Pose apply(const Pose &inner) const
    {
        return {apply(inner.location), axes * inner.axes,
                (scale.asDiagonal() * inner.axes).colwise().norm().transpose().cwiseProduct(inner.scale)};
    }

    bool operator==(const Pose &other) const
    {
        return location == other.location && axes == other.axes && scale == other.scale;
    }
};

} // namespace dryfire

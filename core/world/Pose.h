#pragma once

#include "core/world/Bounds.h"

namespace dryfire {

/// Scales by positive factors, then turns, then moves.
struct Pose
{
    Vector location = Vector::Zero();
    Matrix axes = Matrix::Identity();
    Vector scale = Vector::Ones();

    Vector apply(const Vector &point) const { return location + axes * point.cwiseProduct(scale); }

    Bounds apply(const Bounds &bounds) const
    {
        Bounds moved;
        for (int corner = 0; corner < 8 && !bounds.isEmpty(); ++corner)
            moved.add(apply(bounds.corner(corner)));
        return moved;
    }

    bool operator==(const Pose &other) const
    {
        return location == other.location && axes == other.axes && scale == other.scale;
    }
};

} // namespace dryfire

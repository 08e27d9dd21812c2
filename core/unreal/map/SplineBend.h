#pragma once

#include "core/unreal/objects/Member.h"
#include "core/world/Bounds.h"

namespace dryfire::unreal {

/// How a spline mesh component lays its mesh along a curve. Each slice across the mesh keeps its shape, and is scaled,
/// rolled and moved to its place on the curve.
class SplineBend
{
public:
    /// The bounds are those of the straight mesh. It throws FileException.
    SplineBend(const Object &component, const Bounds &meshBounds);

    /// Takes a point of the straight mesh, and returns its place in the component's space.
    Vector operator()(const Vector &point) const;

private:
    struct End
    {
        Vector position;
        Vector tangent;
        Eigen::Vector2d scale;
        Eigen::Vector2d offset;
        /// It is in radians.
        double roll = 0;
    };

    static End endIn(const Member &parameters, const std::string &prefix, const Vector &defaultPosition);

    End m_start;
    End m_end;
    Vector m_up;
    /// The axis of the mesh that follows the curve, and the stretch of it that spans the curve.
    int m_forward = 0;
    Span m_stretch;
    bool m_easesRollAndScale = false;
};

} // namespace dryfire::unreal

#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// An upright plane through a point, as seen from its right.
struct SectionPlane
{
    Vector origin = Vector::Zero();
    /// A horizontal unit vector.
    Vector forward = Vector::UnitX();

    /// X is the distance ahead of the origin, and Y the height over it.
    Eigen::Vector2d flatten(const Vector &point) const
    {
        return {(point - origin).dot(forward), point.z() - origin.z()};
    }
};

/// Where the plane cuts the surfaces that probes can hit, for those that come within `reach` of its origin.
std::vector<Segment> cutLevel(const Scene &scene, const SectionPlane &plane, double reach);

/// Where a level plane cuts one placed mesh.
std::vector<Segment> cutAtHeight(const TriangleMesh &mesh, const Pose &pose, double height);

} // namespace dryfire

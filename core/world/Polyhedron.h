#pragma once

#include "core/world/ConvexHull.h"
#include "core/world/ConvexSolid.h"

namespace dryfire {

/// A convex hull at one scale. The scale is applied in each query, so that an instance holds no geometry of its own.
class Polyhedron : public ConvexSolid
{
public:
    explicit Polyhedron(std::shared_ptr<const ConvexHull> hull, const Vector &scale = Vector::Ones());

    Bounds bounds() const override;
    ClosestPoint nearest(const Vector &point) const override;

protected:
    std::optional<double> earliestApproach(const Sweep &sweep, double reach) const override;
    Vector faceNormalAt(const ClosestPoint &surface, const Vector &direction) const override;

private:
    struct Plane
    {
        Vector normal;
        double offset;

        double heightOf(const Vector &point) const { return normal.dot(point) - offset; }
    };

    Plane planeOf(const ConvexHull::Face &face) const;

    std::shared_ptr<const ConvexHull> m_hull;
    Vector m_scale;
    Vector m_perScale;
    bool m_isEvenlyScaled;
};

} // namespace dryfire

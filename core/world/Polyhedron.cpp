#include "core/world/Polyhedron.h"

#include <utility>

namespace dryfire {

Polyhedron::Polyhedron(std::shared_ptr<const ConvexHull> hull, const Vector &scale)
    : m_hull(std::move(hull))
    , m_scale(scale)
    , m_perScale(scale.cwiseInverse())
    , m_isEvenlyScaled(scale.minCoeff() == scale.maxCoeff())
{
}

Bounds Polyhedron::bounds() const
{
    const Bounds &unscaled = m_hull->mesh().bounds();
    return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
}

Polyhedron::Plane Polyhedron::planeOf(const ConvexHull::Face &face) const
{
    if (m_isEvenlyScaled)
        return {face.normal, face.offset * m_scale.x()};
    const Vector normal = face.normal.cwiseProduct(m_perScale);
    const double perLength = 1 / normal.norm();
    return {normal * perLength, face.offset * perLength};
}

ClosestPoint Polyhedron::nearest(const Vector &point) const
{
    const std::vector<ConvexHull::Face> &faces = m_hull->faces();
    std::size_t highest = 0;
    double greatestHeight = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const double height = planeOf(faces[index]).heightOf(point);
        highest = height > greatestHeight ? index : highest;
        greatestHeight = std::max(height, greatestHeight);
    }
    const Vector normal = planeOf(faces[highest]).normal;
    ClosestPoint overFace{point - greatestHeight * normal, normal, greatestHeight};
    if (overFace.distance <= 1e-9)
        return overFace;
    // Most often the point is straight over that face.
    for (std::size_t index = highest == 0 ? 0 : faces[highest - 1].triangleEnd; index < faces[highest].triangleEnd;
         ++index) {
        if (isOverFace(m_hull->mesh().triangles()[index].scaled(m_scale), normal, point))
            return overFace;
    }

    ClosestPoint best{point, Vector::UnitZ(), std::numeric_limits<double>::infinity()};
    std::size_t nextTriangle = 0;
    for (const ConvexHull::Face &face : m_hull->faces()) {
        const std::size_t begin = std::exchange(nextTriangle, face.triangleEnd);
        if (planeOf(face).heightOf(point) <= 0)
            continue;
        for (std::size_t index = begin; index < face.triangleEnd; ++index) {
            const Vector candidate = nearestOnTriangle(m_hull->mesh().triangles()[index].scaled(m_scale), point);
            if (const double distance = (point - candidate).norm(); distance < best.distance)
                best = {candidate, (point - candidate) / distance, distance};
        }
        // No point of the solid is nearer than its highest plane.
        if (best.distance - overFace.distance < 1e-11)
            return overFace;
    }
    return std::isfinite(best.distance) ? best : overFace;
}

std::optional<double> Polyhedron::earliestApproach(const Sweep &sweep, double reach) const
{
    Span span;
    for (const ConvexHull::Face &face : m_hull->faces()) {
        const Plane plane = planeOf(face);
        const double height = plane.heightOf(sweep.start) - reach;
        const double descent = -plane.normal.dot(sweep.move);
        // Which side a plane is on cannot be guessed, so this does without branches on it.
        const double time = height / descent;
        span.begin = std::max(span.begin, descent > 0 ? time : 0);
        span.end = std::min(span.end, descent < 0 ? time : 1);
        if (descent == 0 && height > 0)
            return std::nullopt;
    }
    return span.begin <= span.end ? std::optional(span.begin) : std::nullopt;
}

Vector Polyhedron::faceNormalAt(const ClosestPoint &surface, const Vector &direction) const
{
    Vector best = -direction;
    for (const ConvexHull::Face &face : m_hull->faces()) {
        const Plane plane = planeOf(face);
        if (std::abs(plane.heightOf(surface.point)) <= lineTolerance
            && plane.normal.dot(direction) > best.dot(direction))
            best = plane.normal;
    }
    return best;
}

} // namespace dryfire

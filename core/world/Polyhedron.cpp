#include "core/world/Polyhedron.h"

#include <utility>

namespace dryfire {

Polyhedron::Polyhedron(std::shared_ptr<const ConvexHull> hull, const Vector &scale)
    : m_hull(std::move(hull))
    , m_scale(scale)
    , m_offsetScale(scale.minCoeff() == scale.maxCoeff() ? scale.x() : 1)
    , m_faces(scale.minCoeff() == scale.maxCoeff() ? &m_hull->faces() : nullptr)
{
}

Polyhedron::~Polyhedron()
{
    if (m_faces != &m_hull->faces())
        delete m_faces;
}

Bounds Polyhedron::bounds() const
{
    const Bounds &unscaled = m_hull->mesh().bounds();
    return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
}

const std::vector<ConvexHull::Face> &Polyhedron::faces() const
{
    const std::vector<ConvexHull::Face> *known = m_faces.load(std::memory_order_acquire);
    if (known)
        return *known;
    auto turned = std::make_unique<std::vector<ConvexHull::Face>>(m_hull->faces());
    for (ConvexHull::Face &face : *turned) {
        const Vector normal = face.normal.cwiseQuotient(m_scale);
        face = {normal / normal.norm(), face.offset / normal.norm(), face.triangleEnd};
    }
    // Another thread may have been quicker.
    return m_faces.compare_exchange_strong(known, turned.get()) ? *turned.release() : *known;
}

std::span<const Triangle> Polyhedron::trianglesOf(std::size_t face) const
{
    const std::size_t first = face == 0 ? 0 : m_hull->faces()[face - 1].triangleEnd;
    return std::span(m_hull->mesh().triangles()).subspan(first, m_hull->faces()[face].triangleEnd - first);
}

bool Polyhedron::isOver(std::size_t face, const Vector &point) const
{
    return std::ranges::any_of(trianglesOf(face), [&, &normal = faces()[face].normal](const Triangle &triangle) {
        return isOverFace(triangle.scaled(m_scale), normal, point);
    });
}

void Polyhedron::moveNearer(ClosestPoint &best, std::size_t face, const Vector &point) const
{
    for (const Triangle &triangle : trianglesOf(face)) {
        const Vector candidate = nearestOnTriangle(triangle.scaled(m_scale), point);
        if (const double squared = (point - candidate).squaredNorm(); squared < best.distance * best.distance)
            best = {candidate, (point - candidate) / std::sqrt(squared), std::sqrt(squared)};
    }
}

bool Polyhedron::isSupporting(const ClosestPoint &surface) const
{
    const Vector direction = surface.normal.cwiseProduct(m_scale);
    const double limit = surface.normal.dot(surface.point) + 1e-10;
    return std::ranges::all_of(m_hull->corners(), [&](const Vector &corner) { return corner.dot(direction) <= limit; });
}

ClosestPoint Polyhedron::nearest(const Vector &point) const
{
    const std::vector<ConvexHull::Face> &all = faces();
    std::size_t highest = 0;
    double greatestHeight = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const double height = heightOver(all[index], point);
        highest = height > greatestHeight ? index : highest;
        greatestHeight = std::max(height, greatestHeight);
    }
    ClosestPoint overFace{point - greatestHeight * all[highest].normal, all[highest].normal, greatestHeight};
    // Most often the point is straight over that face, and otherwise nearest to one of its edges.
    if (overFace.distance <= 1e-9 || isOver(highest, point))
        return overFace;
    ClosestPoint best{point, Vector::UnitZ(), std::numeric_limits<double>::infinity()};
    moveNearer(best, highest, point);
    for (std::size_t index = 0; index < all.size(); ++index) {
        // No point of the solid is nearer than its highest plane.
        if (best.distance - overFace.distance < 1e-11)
            return overFace;
        if (index == 0 && std::isfinite(best.distance) && isSupporting(best))
            break;
        if (index == highest || heightOver(all[index], point) <= 0)
            continue;
        const double before = best.distance;
        moveNearer(best, index, point);
        if (best.distance < before && isSupporting(best))
            break;
    }
    return std::isfinite(best.distance) && best.distance - overFace.distance >= 1e-11 ? best : overFace;
}

std::optional<ConvexSolid::Approach> Polyhedron::earliestApproach(const Sweep &sweep, double reach) const
{
    const std::vector<ConvexHull::Face> &all = faces();
    Span span;
    std::size_t entered = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const double height = heightOver(all[index], sweep.start) - reach;
        const double descent = -all[index].normal.dot(sweep.move);
        if (height > std::max(descent, 0.0))
            return std::nullopt;
        // Which side a plane is on cannot be guessed, so this does without branches on it.
        const double time = height / descent;
        const double entry = descent > 0 ? time : 0;
        entered = entry > span.begin ? index : entered;
        span.begin = std::max(span.begin, entry);
        span.end = std::min(span.end, descent < 0 ? time : 1);
    }
    if (span.begin > span.end)
        return std::nullopt;
    return Approach{span.begin, span.begin > 0 ? std::optional(entered) : std::nullopt};
}

// A line is left to the general search, which settles which face it meets on an edge.
std::optional<Contact> Polyhedron::contactInFace(const Sweep &sweep, double radius, std::size_t face) const
{
    const ConvexHull::Face &plane = faces()[face];
    const double time = (heightOver(plane, sweep.start) - radius) / -plane.normal.dot(sweep.move);
    if (radius <= 0 || !isOver(face, sweep.at(time)))
        return {};
    return Contact{time, sweep.at(time) - radius * plane.normal, plane.normal, plane.normal};
}

Vector Polyhedron::faceNormalAt(const ClosestPoint &surface, const Vector &direction) const
{
    Vector best = -direction;
    for (const ConvexHull::Face &face : faces()) {
        if (std::abs(heightOver(face, surface.point)) <= lineTolerance
            && face.normal.dot(direction) > best.dot(direction))
            best = face.normal;
    }
    return best;
}

} // namespace dryfire

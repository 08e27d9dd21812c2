#pragma once

#include "core/world/Collider.h"

#include <vector>

namespace dryfire {

/// Its front is the side of (b - a) × (c - a).
struct Triangle
{
    Vector a;
    Vector b;
    Vector c;

    /// The normal, with a length of twice the area.
    Vector areaNormal() const { return cross(b - a, c - a); }
    /// This is also false if the area is not finite.
    bool hasArea() const { return areaNormal().norm() > 1e-12 * (b - a).norm() * (c - a).norm(); }
    Triangle scaled(const Vector &scale) const
    {
        return {a.cwiseProduct(scale), b.cwiseProduct(scale), c.cwiseProduct(scale)};
    }
};

/// Whether the point lies straight over or under the face, whose normal is `front`.
inline bool isOverFace(const Triangle &triangle, const Vector &front, const Vector &point)
{
    return cross(triangle.b - triangle.a, point - triangle.a).dot(front) >= 0
        && cross(triangle.c - triangle.b, point - triangle.b).dot(front) >= 0
        && cross(triangle.a - triangle.c, point - triangle.c).dot(front) >= 0;
}

Vector nearestOnSegment(const Segment &segment, const Vector &point);

// These need a triangle with an area.
Vector nearestOnTriangle(const Triangle &triangle, const Vector &point);
ClosestPoint nearestOnTriangle(const Triangle &triangle, const Segment &segment);
/// The same, but it gives nothing unless the segment is nearer than `reach`.
std::optional<ClosestPoint> nearestOnTriangleWithin(const Triangle &triangle, const Segment &segment, double reach);
/// Solves the sweep exactly against the face, the edges and the corners. Contacts after the time `latest` may be left
/// out.
std::optional<Contact> sweepTriangle(const Triangle &triangle, const Sweep &sweep, Sides sides, double latest = 1);

} // namespace dryfire

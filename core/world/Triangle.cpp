#include "core/world/Triangle.h"

#include "core/mechanics/Collision.h"

#include <array>

namespace dryfire {

namespace {

constexpr double never = std::numeric_limits<double>::infinity();
/// A quick test rules out only what is this many centimetres further than it need be, which covers its rounding.
constexpr double clearMargin = 1e-3;

std::array<Segment, 3> edgesOf(const Triangle &triangle)
{
    return {{{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}};
}

/// Gives the time at which a point that starts at `offset` first comes within a radius of the origin. It is worked out
/// from the nearest approach, since the usual quadratic loses a small radius on a long move.
double timeToReach(const Vector &offset, const Vector &move, double radius)
{
    const double closing = -offset.dot(move);
    if (closing <= 0)
        return never;
    const double lengthSquared = move.squaredNorm();
    const double nearestTime = closing / lengthSquared;
    const double spare = radius * radius - (offset + nearestTime * move).squaredNorm();
    if (spare < 0)
        return never;
    const double time = nearestTime - std::sqrt(spare / lengthSquared);
    return time >= 0 ? time : never;
}

double timeToRim(const Triangle &triangle, const Sweep &sweep, double radius)
{
    double earliest = never;
    for (const Segment &edge : edgesOf(triangle)) {
        const Vector offset = sweep.start - edge.from;
        const Vector along = edge.to - edge.from;
        // A sweep whose line passes the edge's line at a distance touches neither the edge nor its corners.
        const Vector across = cross(along, sweep.move);
        if (const double gap = offset.dot(across), squared = across.squaredNorm();
            gap * gap > (radius + clearMargin) * (radius + clearMargin) * squared
            && squared > 1e-6 * along.squaredNorm() * sweep.move.squaredNorm())
            continue;
        const double perLengthSquared = 1 / along.squaredNorm();
        const double startShare = offset.dot(along) * perLengthSquared;
        const double moveShare = sweep.move.dot(along) * perLengthSquared;
        const double time = timeToReach(offset - startShare * along, sweep.move - moveShare * along, radius);
        const double share = startShare + time * moveShare;
        // Entering the edge's endless cylinder from outside comes before touching either of its corners.
        if (time != never && share >= 0 && share <= 1)
            earliest = std::min(earliest, time);
        else
            earliest = std::min(earliest, timeToReach(offset, sweep.move, radius));
    }
    return earliest;
}

/// The plane of a triangle as a sweep sees it.
struct Facing
{
    Vector front;
    /// Towards the start.
    Vector normal;
    double height = 0;
    /// How much lower the end is.
    double descent = 0;
};

std::optional<Contact> crossByLine(const Triangle &triangle, const Sweep &line, const Facing &plane)
{
    if (plane.descent <= 1e-12 || plane.height > plane.descent + lineTolerance)
        return {};
    const double time = std::clamp(plane.height / plane.descent, 0.0, 1.0);
    const Vector point = line.at(time);
    if (!isOverFace(triangle, plane.front, point)
        && (nearestOnTriangle(triangle, point) - point).squaredNorm() > lineTolerance * lineTolerance)
        return {};
    return Contact{time, point, plane.normal, plane.normal};
}

std::optional<Contact> touchBySphere(const Triangle &triangle, const Sweep &sweep, const Facing &plane, double latest)
{
    const double radius = sweep.radius - graze;
    if (plane.height > radius && plane.height - plane.descent * latest > radius)
        return {};
    double time = 0;
    if (plane.height > radius) {
        time = (plane.height - radius) / plane.descent;
        if (const Vector centre = sweep.at(time); isOverFace(triangle, plane.front, centre))
            return Contact{time, centre - radius * plane.normal, plane.normal, plane.normal};
        // The rim is touched later than the plane.
        if (time >= latest)
            return {};
    } else {
        const Vector point = nearestOnTriangle(triangle, sweep.start);
        if (const double distance = (sweep.start - point).norm(); distance <= radius) {
            const Vector normal = distance > 1e-9 ? Vector((sweep.start - point) / distance) : plane.normal;
            const double depth = sweep.radius - distance;
            if (depth > overlapTolerance)
                return Contact{0, point, normal, plane.normal, depth};
            return normal.dot(sweep.move) < -graze ? std::optional(Contact{0, point, normal, plane.normal})
                                                   : std::nullopt;
        }
    }
    time = timeToRim(triangle, sweep, radius);
    if (time > latest)
        return {};
    const Vector point = nearestOnTriangle(triangle, sweep.at(time));
    return Contact{time, point, (sweep.at(time) - point).normalized(), plane.normal};
}

/// The point of `edge` that is nearest to `other`.
Vector nearestBetween(const Segment &edge, const Segment &other)
{
    const Vector along = edge.to - edge.from;
    const Vector across = cross(along, other.to - other.from);
    const double share = across.squaredNorm() > 0
        ? cross(other.from - edge.from, other.to - other.from).dot(across) / across.squaredNorm()
        : 0;
    return nearestOnSegment(edge, nearestOnSegment(other, edge.from + std::clamp(share, 0.0, 1.0) * along));
}

} // namespace

Vector nearestOnSegment(const Segment &segment, const Vector &point)
{
    const Vector along = segment.to - segment.from;
    const double lengthSquared = along.squaredNorm();
    return segment.from
        + (lengthSquared > 0 ? std::clamp((point - segment.from).dot(along) / lengthSquared, 0.0, 1.0) : 0) * along;
}

Vector nearestOnTriangle(const Triangle &triangle, const Vector &point)
{
    const Vector front = triangle.areaNormal();
    if (isOverFace(triangle, front, point))
        return point - (point - triangle.a).dot(front) / front.squaredNorm() * front;
    Vector nearest = triangle.a;
    double least = (nearest - point).squaredNorm();
    for (const Segment &edge : edgesOf(triangle)) {
        const Vector candidate = nearestOnSegment(edge, point);
        if (const double squared = (candidate - point).squaredNorm(); squared < least) {
            nearest = candidate;
            least = squared;
        }
    }
    return nearest;
}

ClosestPoint nearestOnTriangle(const Triangle &triangle, const Segment &segment)
{
    if (const std::optional<Contact> crossing =
            sweepTriangle(triangle, {segment.from, segment.to - segment.from}, Sides::Both))
        return {crossing->point, crossing->normal, 0};
    ClosestPoint nearest{triangle.a, Vector::UnitZ(), never};
    const auto consider = [&](const Vector &point) {
        const Vector away = nearestOnSegment(segment, point) - point;
        if (const double distance = away.norm(); distance < nearest.distance)
            nearest = {point, away, distance};
    };
    consider(nearestOnTriangle(triangle, segment.from));
    consider(nearestOnTriangle(triangle, segment.to));
    for (const Segment &edge : edgesOf(triangle))
        consider(nearestBetween(edge, segment));
    nearest.normal.normalize();
    return nearest;
}

std::optional<ClosestPoint> nearestOnTriangleWithin(const Triangle &triangle, const Segment &segment, double reach)
{
    // Most triangles are ruled out by their plane.
    const Vector front = triangle.areaNormal();
    const auto [low, high] =
        std::minmax({(segment.from - triangle.a).dot(front), (segment.to - triangle.a).dot(front)});
    if (const double gap = std::max(low, -high);
        gap > 0 && gap * gap > reach * reach * front.squaredNorm() * (1 + 1e-9))
        return {};
    // No point of the segment is nearer than the plane that parts the triangle from the segment's middle.
    const Vector middle = (segment.from + segment.to) / 2;
    const Vector foot = nearestOnTriangle(triangle, middle);
    const Vector away = middle - foot;
    if (const double gap = std::min((segment.from - foot).dot(away), (segment.to - foot).dot(away));
        gap > 0 && gap * gap > (reach + clearMargin) * (reach + clearMargin) * away.squaredNorm())
        return {};
    const ClosestPoint closest = nearestOnTriangle(triangle, segment);
    return closest.distance < reach ? std::optional(closest) : std::nullopt;
}

std::optional<Contact> sweepTriangle(const Triangle &triangle, const Sweep &sweep, Sides sides, double latest)
{
    const Vector front = triangle.areaNormal().normalized();
    Facing plane{front, front, (sweep.start - triangle.a).dot(front), -sweep.move.dot(front)};
    // A line that starts on the plane meets the side that it moves into.
    const bool isOnPlane = sweep.radius == 0 && std::abs(plane.height) <= lineTolerance;
    if (isOnPlane ? plane.descent < 0 : plane.height < 0) {
        if (sides == Sides::Front)
            return {};
        plane = {front, -front, -plane.height, -plane.descent};
    }
    if (sweep.radius == 0)
        return crossByLine(triangle, sweep, plane);
    std::optional<Contact> contact = touchBySphere(triangle, sweep, plane, latest);
    // A sphere that has come through from behind is let out.
    if (contact && sides == Sides::Front && contact->depth > 0 && plane.descent < 0)
        contact.reset();
    return contact;
}

} // namespace dryfire

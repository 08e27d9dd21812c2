#include "core/world/ConvexSolid.h"

#include "core/mechanics/Collision.h"

namespace dryfire {

// Newton's method never oversteps the first root of a convex function, and a rising slope proves that there is none.
std::optional<Contact> ConvexSolid::sweep(const Sweep &sweep, double latest) const
{
    const bool isLine = sweep.radius == 0;
    const double radius = isLine ? 0 : sweep.radius - graze;
    const double closeEnough = isLine ? lineTolerance : graze / 100;
    const double lastTime = isLine ? latest + lineTolerance / std::max(sweep.move.norm(), lineTolerance) : latest;
    const std::optional<double> earliest = earliestApproach(sweep, sweep.radius + 10 * lineTolerance);
    if (!earliest || *earliest > lastTime)
        return {};
    double time = *earliest;
    ClosestPoint closest = nearest(sweep.at(time));
    if (const double depth = sweep.radius - closest.distance; depth > (isLine ? lineTolerance : overlapTolerance))
        return Contact{0, isLine ? sweep.start : closest.point, closest.normal, closest.normal, depth};

    constexpr int iterationLimit = 100;
    for (int iteration = 0;; ++iteration) {
        const double gap = closest.distance - radius;
        const double closing = -closest.normal.dot(sweep.move);
        if (gap <= closeEnough && time > 0 && isLine)
            break;
        if (closing <= (time == 0 && gap <= closeEnough ? graze : 0))
            return {};
        if (gap <= closeEnough || iteration == iterationLimit)
            break;
        time += gap / closing;
        if (time > lastTime)
            return {};
        closest = nearest(sweep.at(time));
    }
    if (!isLine)
        return Contact{time, closest.point, closest.normal, faceNormalAt(closest, closest.normal)};
    const Vector normal = faceNormalAt(closest, -sweep.move.normalized());
    return Contact{std::min(time, 1.0), sweep.at(std::min(time, 1.0)), normal, normal};
}

std::optional<ClosestPoint> ConvexSolid::nearestWithin(const Segment &segment, double reach) const
{
    const Vector along = segment.to - segment.from;
    Span span;
    ClosestPoint best = nearest(segment.from);
    for (int halving = 0; halving < 32; ++halving) {
        const double middle = (span.begin + span.end) / 2;
        const ClosestPoint closest = nearest(segment.from + middle * along);
        const double slope = closest.normal.dot(along);
        if (closest.distance - std::abs(slope) * (span.end - span.begin) / 2 >= reach && best.distance >= reach)
            return {};
        if (closest.distance < best.distance)
            best = closest;
        (slope > 0 ? span.end : span.begin) = middle;
    }
    return best.distance < reach ? std::optional(best) : std::nullopt;
}

ClosestPoint BoxSolid::nearest(const Vector &point) const
{
    const Vector clamped = point.cwiseMax(m_box.low).cwiseMin(m_box.high);
    if (const double distance = (point - clamped).norm(); distance > 1e-9)
        return {clamped, (point - clamped) / distance, distance};
    ClosestPoint best{point, Vector::UnitZ(), -std::numeric_limits<double>::infinity()};
    for (const int axis : {2, 1, 0}) {
        for (const double side : {-1.0, 1.0}) {
            const double height = side * (point[axis] - (side < 0 ? m_box.low : m_box.high)[axis]);
            if (height > best.distance)
                best = {point - height * side * Vector::Unit(axis), side * Vector::Unit(axis), height};
        }
    }
    return best;
}

std::optional<double> BoxSolid::earliestApproach(const Sweep &sweep, double reach) const
{
    const std::optional<Span> span = m_box.clip(sweep.start, sweep.move, reach);
    return span ? std::optional(span->begin) : std::nullopt;
}

Vector BoxSolid::faceNormalAt(const ClosestPoint &surface, const Vector &direction) const
{
    Vector best = -direction;
    for (const int axis : {2, 1, 0}) {
        for (const double side : {-1.0, 1.0}) {
            if (std::abs(surface.point[axis] - (side < 0 ? m_box.low : m_box.high)[axis]) <= lineTolerance
                && side * direction[axis] > best.dot(direction))
                best = side * Vector::Unit(axis);
        }
    }
    return best;
}

CapsuleSolid::CapsuleSolid(double bottom, double top, double radius)
    : m_bottom(bottom)
    , m_top(top)
    , m_radius(radius)
{
}

Bounds CapsuleSolid::bounds() const
{
    return {{-m_radius, -m_radius, m_bottom - m_radius}, {m_radius, m_radius, m_top + m_radius}};
}

ClosestPoint CapsuleSolid::nearest(const Vector &point) const
{
    const Vector onAxis(0, 0, std::min(std::max(point.z(), m_bottom), m_top));
    const double distance = (point - onAxis).norm();
    const Vector onAxisNormal = m_top > m_bottom ? Vector::UnitX() : Vector::UnitZ();
    const Vector normal = distance > 1e-7 ? Vector((point - onAxis) * (1 / distance)) : onAxisNormal;
    return {onAxis + m_radius * normal, normal, distance - m_radius};
}

TurnedSolid::TurnedSolid(std::vector<Vector> outline)
    : m_outline(std::move(outline))
{
}

Bounds TurnedSolid::bounds() const
{
    Bounds bounds;
    for (const Vector &corner : m_outline)
        bounds.add(Bounds::around({0, 0, corner.z()}, {corner.x(), corner.x(), 0}));
    return bounds;
}

ClosestPoint TurnedSolid::nearest(const Vector &point) const
{
    const double fromAxis = std::hypot(point.x(), point.y());
    const Vector flat(fromAxis, 0, point.z());
    ClosestPoint best{flat, Vector::UnitX(), std::numeric_limits<double>::infinity()};
    bool isInside = true;
    for (std::size_t i = 1; i < m_outline.size(); ++i) {
        const Segment side{m_outline[i - 1], m_outline[i]};
        const Vector outward = cross(Vector::UnitY(), side.to - side.from).normalized();
        isInside = isInside && (flat - side.from).dot(outward) <= 0;
        const Vector candidate = nearestOnSegment(side, flat);
        if (const double distance = (flat - candidate).norm(); distance < best.distance)
            best = {candidate, outward.isZero() ? Vector::UnitZ() : outward, distance};
    }
    if (isInside)
        best.distance = -best.distance;
    else if (best.distance > 1e-7)
        best.normal = (flat - best.point) / best.distance;

    const Vector outward = fromAxis > 0 ? Vector(point.x() / fromAxis, point.y() / fromAxis, 0) : Vector::UnitX();
    const auto turned = [&](const Vector &vector) -> Vector {
        return vector.x() * outward + vector.z() * Vector::UnitZ();
    };
    return {turned(best.point), turned(best.normal), best.distance};
}

} // namespace dryfire

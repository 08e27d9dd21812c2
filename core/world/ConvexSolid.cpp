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
    const std::optional<Approach> earliest = earliestApproach(sweep, sweep.radius + 10 * lineTolerance);
    if (!earliest || earliest->time > lastTime)
        return {};
    if (std::optional<Contact> inFace = earliest->face ? contactInFace(sweep, radius, *earliest->face) : std::nullopt;
        inFace && inFace->time <= latest)
        return inFace;
    double time = earliest->time;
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

// The distance is convex along the segment, so it lies above the tangents at both ends of what is left to search.
std::optional<ClosestPoint> ConvexSolid::nearestWithin(const Segment &segment, double reach) const
{
    struct Sample
    {
        double share;
        ClosestPoint closest;
        double slope;
    };
    const Vector along = segment.to - segment.from;
    const auto sampleAt = [&](double share) {
        const ClosestPoint closest = nearest(segment.from + share * along);
        return Sample{share, closest, closest.normal.dot(along)};
    };
    Sample left = sampleAt(0);
    if (left.closest.distance + std::min(left.slope, 0.0) >= reach)
        return {};
    Sample right = left.slope < 0 ? sampleAt(1) : left;
    ClosestPoint best = right.closest.distance < left.closest.distance ? right.closest : left.closest;
    constexpr int mostSteps = 40;
    for (int step = 0; step < mostSteps && left.slope < 0 && right.slope > 0; ++step) {
        const double width = right.share - left.share;
        const double toCrossing =
            (right.closest.distance - left.closest.distance - right.slope * width) / (left.slope - right.slope);
        const double least = left.closest.distance + left.slope * toCrossing;
        if (least >= reach || best.distance - least < 1e-9)
            break;
        const Sample middle = sampleAt(left.share + std::clamp(toCrossing, 0.001 * width, 0.999 * width));
        if (middle.closest.distance < best.distance)
            best = middle.closest;
        (middle.slope > 0 ? right : left) = middle;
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

// A box's face is numbered by its axis alone, since the direction of the sweep gives the side.
std::optional<ConvexSolid::Approach> BoxSolid::earliestApproach(const Sweep &sweep, double reach) const
{
    Approach approach;
    double end = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double toLow = m_box.low[axis] - reach - sweep.start[axis];
        const double toHigh = m_box.high[axis] + reach - sweep.start[axis];
        const double move = sweep.move[axis];
        if (toLow > std::max(move, 0.0) || toHigh < std::min(move, 0.0))
            return {};
        if (move == 0)
            continue;
        end = std::min(end, (move > 0 ? toHigh : toLow) / move);
        if (const double entry = (move > 0 ? toLow : toHigh) / move; entry > approach.time)
            approach = {entry, std::size_t(axis)};
    }
    return approach.time <= end ? std::optional(approach) : std::nullopt;
}

std::optional<Contact> BoxSolid::contactInFace(const Sweep &sweep, double radius, std::size_t face) const
{
    const auto axis = Eigen::Index(face);
    const double side = sweep.move[axis] > 0 ? -1 : 1;
    const double plane = (side < 0 ? m_box.low : m_box.high)[axis];
    const double time = (plane + side * radius - sweep.start[axis]) / sweep.move[axis];
    Vector point = sweep.at(time);
    for (const Eigen::Index other : {(axis + 1) % 3, (axis + 2) % 3}) {
        if (point[other] <= m_box.low[other] + lineTolerance || point[other] >= m_box.high[other] - lineTolerance)
            return {};
    }
    point[axis] = plane;
    return Contact{time, point, side * Vector::Unit(axis), side * Vector::Unit(axis)};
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

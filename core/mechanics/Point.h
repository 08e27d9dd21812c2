#pragma once

namespace dryfire {

/// A position or a size as settings hold it. Computing is done on a Vector, whose header is slow to compile.
struct Point
{
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Point &) const = default;
};

/// A capsule that stands upright. The half height includes the round ends, and counts as the radius if it is less.
struct Capsule
{
    double radius = 42;
    double halfHeight = 96;

    /// The distance from the middle to the centre of either end.
    double halfAxis() const { return halfHeight > radius ? halfHeight - radius : 0; }
    /// The distance from the middle to the lowest point.
    double reach() const { return halfAxis() + radius; }
    bool operator==(const Capsule &) const = default;
};

} // namespace dryfire

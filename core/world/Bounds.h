#pragma once

#include "core/mechanics/Vector.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace dryfire {

/// An interval of a move, in fractions of it.
struct Span
{
    double begin = 0;
    double end = 1;
};

/// A box along the axes, empty at first.
struct Bounds
{
    Vector low = Vector::Constant(std::numeric_limits<double>::infinity());
    Vector high = Vector::Constant(-std::numeric_limits<double>::infinity());

    bool isEmpty() const { return low.x() > high.x(); }
    Vector centre() const { return (low + high) / 2; }
    Vector size() const { return high - low; }
    /// Bits 0 to 2 of the index choose the high side of X, Y and Z.
    Vector corner(int index) const
    {
        return {(index & 1 ? high : low).x(), (index & 2 ? high : low).y(), (index & 4 ? high : low).z()};
    }

    void add(const Vector &point)
    {
        low = low.cwiseMin(point);
        high = high.cwiseMax(point);
    }

    void add(const Bounds &other)
    {
        low = low.cwiseMin(other.low);
        high = high.cwiseMax(other.high);
    }

    bool overlaps(const Bounds &other) const
    {
        return (low.array() <= other.high.array()).all() && (other.low.array() <= high.array()).all();
    }

    static Bounds around(const Vector &centre, const Vector &reach) { return {centre - reach, centre + reach}; }

    /// The part of a move that lies within a margin of the box.
    std::optional<Span> clip(const Vector &start, const Vector &move, double margin) const
    {
        Span span;
        for (int axis = 0; axis < 3; ++axis) {
            const double toLow = low[axis] - margin - start[axis];
            const double toHigh = high[axis] + margin - start[axis];
            if (toLow > std::max(move[axis], 0.0) || toHigh < std::min(move[axis], 0.0))
                return {};
            if (move[axis] != 0) {
                span.begin = std::max(span.begin, (move[axis] > 0 ? toLow : toHigh) / move[axis]);
                span.end = std::min(span.end, (move[axis] > 0 ? toHigh : toLow) / move[axis]);
            }
        }
        return span.begin <= span.end ? std::optional(span) : std::nullopt;
    }
};

} // namespace dryfire

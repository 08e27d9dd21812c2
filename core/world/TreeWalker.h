#pragma once

#include "core/world/Collider.h"
#include "core/world/WideTree.h"

namespace dryfire {

enum class Instructions { Portable, Fastest };

/// Takes sweeps in doubles through a tree in floats, without losing a candidate to rounding.
class TreeWalker
{
public:
    /// The part of a sweep that is walked.
    struct Part
    {
        double begin = 0;
        double perLength = 1;

        /// Turns a time of the whole sweep into one of the part, rounded up.
        float limitAt(double time) const
        {
            return float(std::clamp((time - begin) * perLength * (1 + 1e-6), 0.0, 1.0));
        }
    };

    /// The bounds are those of all that is in the tree. Both sets of instructions give the same answers.
    explicit TreeWalker(const Bounds &bounds, Instructions instructions = Instructions::Fastest);

    const Bounds &bounds() const { return m_bounds; }
    /// The query has the tree and the visitor. `part` is set before the first visit.
    void walk(const Sweep &sweep, wide::Query query, Part &part) const
    {
        // The margin covers the rounding of floats as large as the tree, so a sweep that goes further is cut short.
        const double radius = sweep.radius * (1 + 1e-5) + 4e-6 * m_reach;
        Span span;
        if (std::max(sweep.start.squaredNorm(), sweep.move.squaredNorm()) > 4 * m_reach * m_reach) {
            const std::optional<Span> inside = m_bounds.clip(sweep.start, sweep.move, radius);
            if (!inside)
                return;
            span = *inside;
            part = {span.begin, 1 / std::max(span.end - span.begin, 1e-300)};
        }
        const Vector start = sweep.at(span.begin);
        const Vector move = sweep.move * (span.end - span.begin);
        for (int axis = 0; axis < 3; ++axis) {
            query.start[axis] = float(start[axis]);
            query.move[axis] = float(move[axis]);
        }
        query.radius = float(radius);
        m_walk(query);
    }

private:
    Bounds m_bounds;
    void (*m_walk)(const wide::Query &);
    /// The distance from the origin to beyond every corner.
    double m_reach;
};

} // namespace dryfire

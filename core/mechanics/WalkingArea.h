#pragma once

#include "core/mechanics/Walking.h"

#include <queue>

#include <unordered_map>

namespace dryfire {

/// The floor that a capsule can walk to from one place, and back. It traces only as far as the questions need.
class WalkingArea
{
public:
    /// No way is looked for that leads further than `reach` centimetres from the origin.
    WalkingArea(const CollisionWorld &world, const Walker &walker, const Footing &origin, double reach);

    /// Where a straight walk from the origin to a point ends, if it gets there.
    std::optional<Footing> straightTo(const Vector &point) const;
    bool contains(const Footing &place);

private:
    bool hasReached(const Footing &place) const;

    const CollisionWorld &m_world;
    Walker m_walker;
    Footing m_origin;
    double m_reach;
    /// The heights that have been reached in each cell.
    std::unordered_multimap<std::uint64_t, double> m_heights;
    std::queue<Footing> m_frontier;
};

} // namespace dryfire

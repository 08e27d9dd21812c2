#pragma once

#include "core/analysis/audit/Reach.h"

#include <atomic>

namespace dryfire {

Reach::EdgeCell cellOfEdge(const Walker &walker, const FloorEdge &edge);

/// A place that has been reached, and how the move to it ended.
struct Arrival
{
    Reach::Index place = Reach::nowhere;
    WalkEnd end = WalkEnd::Arrived;
};

/// Traces around places and at edges, unless an earlier search has an answer that still holds. Threads can share it
/// while the reach is not being changed.
class ReachTracer
{
public:
    ReachTracer(const Reach &reach, const Reach *earlier);

    std::shared_ptr<const Reach::Surroundings> lookAround(const Arrival &arrival);
    std::shared_ptr<const Reach::Trial> tryMovesAt(const FloorEdge &edge);
    /// Counts the answers that had to be traced.
    std::size_t tracedCount() const { return m_tracedCount; }

private:
    bool isOpen(const CollisionWorld &world, const Footing &footing) const;
    bool stepOverOpenFloor(const CollisionWorld &world, const Footing &footing, Reach::Surroundings &found) const;
    void addWalk(const CollisionWorld &world, const WalkResult &walk, Reach::Surroundings &found) const;
    void lookOutOfWedge(const CollisionWorld &world, const Footing &footing, Reach::Surroundings &found) const;

    const Reach &m_reach;
    const Walker &m_walker;
    World m_shells;
    const Reach *m_earlier;
    WorldChanges m_changes;
    alignas(64) std::atomic<std::size_t> m_tracedCount = 0;
};

} // namespace dryfire

#pragma once

#include "core/analysis/audit/Reach.h"

#include <atomic>

namespace dryfire {

Reach::EdgeCell cellOfEdge(const Walker &walker, const FloorEdge &edge);

/// Traces around places and at edges, unless an earlier search has an answer that still holds. Threads can share it.
class ReachTracer
{
public:
    ReachTracer(const World &world, const Player &player, const Reach *earlier);

    std::shared_ptr<const Reach::Surroundings> lookAround(const Footing &footing);
    std::shared_ptr<const Reach::Trial> tryMovesAt(const FloorEdge &edge);
    /// Counts the answers that had to be traced.
    std::size_t tracedCount() const { return m_tracedCount; }

private:
    World m_world;
    const Player &m_player;
    const Reach *m_earlier;
    WorldChanges m_changes;
    alignas(64) std::atomic<std::size_t> m_tracedCount = 0;
};

} // namespace dryfire

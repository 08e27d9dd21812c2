#include "core/mechanics/ReachableCells.h"

namespace dryfire {

ReachableCells::ReachableCells(const CollisionWorld &world, const Vector &centre, double cellSize, int cellCount)
    : m_world(world)
    , m_centre(centre)
    , m_cellSize(cellSize)
{
    for (Spiral spiral; spiral.steps() < cellCount; spiral.step())
        m_cells.emplace(spiral.cell(), State{});
    m_cells[{}].isReached = true;
    m_frontier.emplace();
}

bool ReachableCells::contains(GridCell cell)
{
    const State &state = m_cells.at(cell);
    for (; !state.isReached && !m_frontier.empty(); m_frontier.pop())
        spreadFrom(m_frontier.front());
    return state.isReached;
}

void ReachableCells::spreadFrom(GridCell cell)
{
    for (const GridCell offset : {GridCell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const auto next = m_cells.find({cell.x + offset.x, cell.y + offset.y});
        if (next == m_cells.end() || next->second.isReached)
            continue;
        if (const std::optional<Hit> hit = m_world.traceLine(positionOf(cell), positionOf(next->first), levelOnly)) {
            next->second.barrier = hit->object;
        } else {
            next->second.isReached = true;
            m_frontier.push(next->first);
        }
    }
}

} // namespace dryfire

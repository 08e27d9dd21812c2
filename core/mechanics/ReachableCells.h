#pragma once

#include "core/mechanics/Collision.h"
#include "core/mechanics/Spiral.h"

#include <queue>

#include <map>

namespace dryfire {

/// Which of a spiral's cells are joined to its centre by clear, level lines between neighbours.
/// Traces only as far as the questions need.
class ReachableCells
{
public:
    ReachableCells(const CollisionWorld &world, const Vector &centre, double cellSize, int cellCount);

    bool contains(GridCell cell);
    /// What stands between a cell that is not contained and a reached neighbour, if it has one.
    ObjectId barrierBefore(GridCell cell) const { return m_cells.at(cell).barrier; }

private:
    struct State
    {
        bool isReached = false;
        ObjectId barrier = ObjectId::None;
    };

    void spreadFrom(GridCell cell);
    Vector positionOf(GridCell cell) const { return m_centre + m_cellSize * Vector(cell.x, cell.y, 0); }

    const CollisionWorld &m_world;
    Vector m_centre;
    double m_cellSize;
    std::map<GridCell, State> m_cells;
    std::queue<GridCell> m_frontier;
};

} // namespace dryfire

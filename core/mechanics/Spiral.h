#pragma once

#include <compare>

namespace dryfire {

struct GridCell
{
    int x = 0;
    int y = 0;

    auto operator<=>(const GridCell &) const = default; // NOLINT(modernize-use-nullptr)
};

/// Walks a square spiral from (0, 0) in legs of +X 1, +Y 1, -X 2, -Y 2, +X 3 and so on.
class Spiral
{
public:
    GridCell cell() const { return m_cell; }
    int steps() const { return m_steps; }

    void step()
    {
        const int direction = m_leg % 4 < 2 ? 1 : -1;
        (m_leg % 2 == 0 ? m_cell.x : m_cell.y) += direction;
        ++m_steps;
        if (++m_stepsInLeg == m_leg / 2 + 1) {
            ++m_leg;
            m_stepsInLeg = 0;
        }
    }

private:
    GridCell m_cell;
    int m_steps = 0;
    int m_leg = 0;
    int m_stepsInLeg = 0;
};

} // namespace dryfire

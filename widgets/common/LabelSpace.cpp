#include "widgets/common/LabelSpace.h"

#include <algorithm>
#include <array>

namespace dryfire {

namespace {

/// A line that passes through a rectangle crosses one of its diagonals.
bool crosses(const QLineF &line, const QRectF &rect)
{
    return rect.contains(line.p1()) || rect.contains(line.p2())
        || line.intersects({rect.topLeft(), rect.bottomRight()}) == QLineF::BoundedIntersection
        || line.intersects({rect.bottomLeft(), rect.topRight()}) == QLineF::BoundedIntersection;
}

} // namespace

LabelSpace::LabelSpace(const QRectF &bounds)
    : m_bounds(bounds)
{
    for (auto &column : m_lastEntries)
        column.fill(-1);
}

QRect LabelSpace::cellsUnder(const QRectF &rect) const
{
    const auto cellAt = [this](QPointF point) {
        const auto indexOf = [](double share) {
            return share > 0 ? int(std::min(share * cellsAlong, cellsAlong - 1.0)) : 0;
        };
        return QPoint(indexOf((point.x() - m_bounds.left()) / m_bounds.width()),
                      indexOf((point.y() - m_bounds.top()) / m_bounds.height()));
    };
    return {cellAt(rect.topLeft()), cellAt(rect.bottomRight())};
}

void LabelSpace::reserve(const QRectF &rect)
{
    const QRect cells = cellsUnder(rect.normalized());
    for (int x = cells.left(); x <= cells.right(); ++x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            m_entries.push_back({rect, std::exchange(m_lastEntries[x][y], int(m_entries.size()))});
    }
}

bool LabelSpace::isTaken(const QRectF &rect) const
{
    const QRect cells = cellsUnder(rect);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int entry = m_lastEntries[x][y]; entry >= 0; entry = m_entries[entry].next) {
                if (m_entries[entry].rect.intersects(rect))
                    return true;
            }
        }
    }
    return false;
}

bool LabelSpace::claim(const QRectF &rect)
{
    if (!m_bounds.contains(rect) || isTaken(rect)
        || std::ranges::any_of(m_lines, [&](const QLineF &line) { return crosses(line, rect); }))
        return false;
    reserve(rect);
    return true;
}

bool LabelSpace::drawBeside(QPainter &painter, QPointF anchor, double distance, const QString &text)
{
    const QRectF rect = textRect(painter, text, anchor);
    constexpr std::array<QPointF, 8> sides{
        {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -0.7}, {-1, -0.7}, {1, 0.7}, {-1, 0.7}}};
    for (const QPointF side : sides) {
        const QRectF placed =
            rect.translated(side.x() * (distance + rect.width() / 2), side.y() * (distance + rect.height() / 2));
        if (claim(placed)) {
            drawCentredText(painter, placed.center(), text);
            return true;
        }
    }
    return false;
}

void LabelSpace::reserveAround(QPointF centre, double radius)
{
    reserve(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)));
}

} // namespace dryfire

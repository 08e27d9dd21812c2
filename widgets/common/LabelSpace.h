#pragma once

#include "widgets/common/LabelText.h"

#include <QLineF>
#include <QPainter>
#include <QRectF>

#include <array>
#include <vector>

namespace dryfire {

/// Remembers where things were drawn, so that no label covers them or another label.
class LabelSpace
{
public:
    explicit LabelSpace(const QRectF &bounds);

    void reserve(const QRectF &rect);
    void reserve(const QLineF &line) { m_lines.push_back(line); }
    /// Lets the labels that follow cross lines.
    void releaseLines() { m_lines.clear(); }
    void reserveAround(QPointF centre, double radius);
    /// Reserves the rectangle if it is inside the bounds and free.
    bool claim(const QRectF &rect);
    /// Draws text on the first free side of a point. False if there is none.
    bool drawBeside(QPainter &painter, QPointF anchor, double distance, const QString &text);

private:
    /// A rectangle has an entry in each cell of a grid that it touches. A cell's entries form a chain.
    struct Entry
    {
        QRectF rect;
        int next = -1;
    };

    static constexpr int cellsAlong = 32;

    QRect cellsUnder(const QRectF &rect) const;
    bool isTaken(const QRectF &rect) const;

    QRectF m_bounds;
    std::vector<Entry> m_entries;
    std::array<std::array<int, cellsAlong>, cellsAlong> m_lastEntries;
    std::vector<QLineF> m_lines;
};

} // namespace dryfire

#include "widgets/spray/Figure.h"

#include <QTransform>

#include <ranges>

namespace dryfire {

const QPainterPath &figureOutline()
{
    static const QPainterPath outline = [] {
        // The right half from the neck to the crotch, by height above the soles.
        const QPolygonF half({{5, 158},
                              {6, 152},
                              {22.5, 147},
                              {28, 140},
                              {32, 112},
                              {32, 80},
                              {26, 78},
                              {25, 110},
                              {22.5, 126},
                              {18, 106},
                              {19.5, 88},
                              {17, 48},
                              {14, 8},
                              {19, 0},
                              {5, 0},
                              {4.5, 48},
                              {0, 82}});
        QPolygonF whole = half;
        for (const QPointF &point : std::views::reverse(half))
            whole.push_back({-point.x(), point.y()});
        QPainterPath body;
        body.addPolygon(whole);
        QPainterPath head;
        head.addEllipse(QPointF(0, 168), 9, 12);
        constexpr double chestHeight = 130;
        return body.united(head).translated(0, -chestHeight);
    }();
    return outline;
}

} // namespace dryfire

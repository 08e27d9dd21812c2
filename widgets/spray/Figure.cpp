#include "widgets/spray/Figure.h"

#include "core/analysis/spray/FigureHits.h"

#include <QPolygonF>

namespace dryfire {

const QPainterPath &figureOutline()
{
    static const QPainterPath outline = [] {
        QPolygonF whole;
        for (const WallPoint &point : figureHalf()) {
            whole.push_back({point.right, point.up});
            whole.push_front({-point.right, point.up});
        }
        QPainterPath body;
        body.addPolygon(whole);
        QPainterPath head;
        head.addEllipse(QPointF(headCentre.right, headCentre.up), headRadii.right, headRadii.up);
        return body.united(head);
    }();
    return outline;
}

} // namespace dryfire

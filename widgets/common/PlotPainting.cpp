#include "widgets/common/PlotPainting.h"

#include "widgets/common/Theme.h"

#include <QApplication>
#include <QPainter>

#include <algorithm>

namespace dryfire {

QPointF gridSteps(const PlotView &view)
{
    return {roundStep(44 / view.scale().x()), roundStep(24 / view.scale().y())};
}

void drawAxis(QPainter &painter, const QRectF &area, Qt::Edge edge, const std::vector<Tick> &ticks,
              const QString &title)
{
    painter.setFont(theme::smallFont());
    painter.setPen(theme::dimText);
    if (painter.hasClipping() && area.contains(painter.clipBoundingRect()))
        return;
    const bool isHorizontal = edge == Qt::TopEdge || edge == Qt::BottomEdge;
    const auto place = [&](const QString &text, double along) {
        const QRectF rect = textRect(painter, text, {0, 0});
        if (isHorizontal)
            return rect.translated(along, edge == Qt::TopEdge ? area.top() - 8 : area.bottom() + 9);
        return rect.translated(
            edge == Qt::LeftEdge ? area.left() - 3 - rect.width() / 2 : area.right() + 3 + rect.width() / 2, along);
    };
    LabelSpace space(isHorizontal ? area.adjusted(-8, -99, 8, 99) : area.adjusted(-99, -4, 99, 4));
    const auto draw = [&](const QString &text, const QRectF &rect) {
        if (space.claim(isHorizontal ? rect.adjusted(-3, 0, 3, 0) : rect))
            drawCentredText(painter, rect.center(), text);
    };
    if (!title.isEmpty())
        draw(title,
             place(title, isHorizontal ? area.right() - textRect(painter, title, {}).width() / 2 - 2 : area.top() + 6));
    for (const Tick &tick : ticks)
        draw(tick.label, place(tick.label, tick.pixel));
}

void drawGridLines(QPainter &painter, const QRectF &area, Qt::Orientation along, const std::vector<Tick> &ticks)
{
    const QRect whole = area.toRect();
    for (const Tick &tick : ticks) {
        const int at = int(std::floor(tick.pixel));
        painter.fillRect(along == Qt::Horizontal ? QRect(at, whole.top(), 1, whole.height())
                                                 : QRect(whole.left(), at, whole.width(), 1),
                         tick.isZero ? theme::axisLine : theme::gridLine);
    }
}

void drawGrid(QPainter &painter, const PlotView &view, const AxisStyle &horizontal, const AxisStyle &vertical)
{
    const double stepX = std::max(gridSteps(view).x(), horizontal.leastStep);
    const double stepY = std::max(gridSteps(view).y(), vertical.leastStep);
    std::vector<Tick> across;
    for (const double x : tickValues(view.bottomLeft.x(), view.topRight.x(), stepX))
        across.push_back({view.toPixels({x, 0}).x(), tickLabel(x, stepX) + horizontal.suffix, x == 0});
    std::vector<Tick> up;
    for (const double y : tickValues(view.bottomLeft.y(), view.topRight.y(), stepY))
        up.push_back({view.toPixels({0, y}).y(), tickLabel(y, stepY) + vertical.suffix, y == 0});
    drawGridLines(painter, view.area, Qt::Horizontal, across);
    drawGridLines(painter, view.area, Qt::Vertical, up);
    drawAxis(painter, view.area, Qt::BottomEdge, across, horizontal.title);
    drawAxis(painter, view.area, Qt::LeftEdge, up, vertical.title);
}

void appendTrace(QList<QLineF> &lines, const QPolygonF &points)
{
    // Points that a straight line passes within a fraction of a pixel are left out.
    constexpr double tolerance = 0.15;
    qsizetype from = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (i + 1 < points.size()) {
            const QPointF chord = points[i + 1] - points[from];
            const auto isOnChord = [&](QPointF point) {
                const QPointF along = point - points[from];
                const double offLine = chord.x() * along.y() - chord.y() * along.x();
                return offLine * offLine <= tolerance * tolerance * QPointF::dotProduct(chord, chord)
                    && QPointF::dotProduct(along, chord - along) >= 0;
            };
            if (isOnChord(points[i]) && isOnChord(points[(from + i + 1) / 2]))
                continue;
        }
        lines.push_back({points[from], points[i]});
        from = i;
    }
}

void drawTraces(QPainter &painter, const QList<QLineF> &lines, const QColor &colour, double width)
{
    if (lines.isEmpty())
        return;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

void drawTrace(QPainter &painter, const QPolygonF &points, const QColor &colour, double width)
{
    QList<QLineF> lines;
    lines.reserve(points.size());
    appendTrace(lines, points);
    drawTraces(painter, lines, colour, width);
}

void drawVerticalLine(QPainter &painter, const QRectF &area, double x, const QColor &colour, Qt::PenStyle style)
{
    painter.setPen(QPen(colour, 1, style));
    painter.drawLine(QLineF(std::floor(x) + 0.5, area.top(), std::floor(x) + 0.5, area.bottom()));
}

void drawAdvice(QPainter &painter, const QRectF &area, const QString &text)
{
    painter.setFont(QApplication::font());
    painter.setPen(theme::dimText);
    painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace dryfire

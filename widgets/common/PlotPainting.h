#pragma once

#include "widgets/common/LabelSpace.h"
#include "widgets/common/PlotView.h"

#include <QColor>
#include <QPolygonF>
#include <QString>

class QPainter;

namespace dryfire {

struct Tick
{
    double pixel = 0;
    QString label;
    bool isZero = false;
};

struct AxisStyle
{
    /// The title is written once, at the axis's end.
    QString title = {};
    /// The suffix is written after each number.
    QString suffix = {};
    double leastStep = 0;
};

/// The step between grid lines along each axis.
QPointF gridSteps(const PlotView &view);

/// Labels along one edge, outside the area.
void drawAxis(QPainter &painter, const QRectF &area, Qt::Edge edge, const std::vector<Tick> &ticks,
              const QString &title = {});
void drawGridLines(QPainter &painter, const QRectF &area, Qt::Orientation along, const std::vector<Tick> &ticks);
/// Draws grid lines at round values, labelled at the bottom and the left.
void drawGrid(QPainter &painter, const PlotView &view, const AxisStyle &horizontal, const AxisStyle &vertical);

/// This is many times faster than QPainter::drawPolyline for long, smooth lines wider than a pixel.
void drawTrace(QPainter &painter, const QPolygonF &points, const QColor &colour, double width);
/// These two do the same for many lines that look alike.
void appendTrace(QList<QLineF> &lines, const QPolygonF &points);
void drawTraces(QPainter &painter, const QList<QLineF> &lines, const QColor &colour, double width);
void drawVerticalLine(QPainter &painter, const QRectF &area, double x, const QColor &colour,
                      Qt::PenStyle style = Qt::SolidLine);
/// What an empty view says.
void drawAdvice(QPainter &painter, const QRectF &area, const QString &text);

} // namespace dryfire

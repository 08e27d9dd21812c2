#pragma once

#include <QRectF>

#include <algorithm>
#include <vector>

namespace dryfire {

/// Maps between data, whose Y points up, and a rectangle of pixels.
struct PlotView
{
    QRectF area{0, 0, 1, 1};
    /// The data at the area's corners.
    QPointF bottomLeft{0, 0};
    QPointF topRight{1, 1};

    /// The pixels per unit along each axis. Both are positive.
    QPointF scale() const;
    QPointF toPixels(QPointF data) const;
    QPointF toData(QPointF pixel) const;

    void pan(QPointF pixels);
    /// The data under `pixel` stays there. Factors above 1 zoom in.
    void zoom(QPointF pixel, QPointF factors);
    /// Shows `bounds` with so many pixels to spare on each side. A flat extent is taken as `leastSize`.
    void frame(const QRectF &bounds, QPointF spare, QPointF leastSize);
    /// Widens one axis so that both have the same scale.
    void equaliseScales();
};

inline QPointF PlotView::scale() const
{
    return {area.width() / (topRight.x() - bottomLeft.x()), area.height() / (topRight.y() - bottomLeft.y())};
}

inline QPointF PlotView::toPixels(QPointF data) const
{
    // This is far enough to be off any screen, and near enough for the rasteriser.
    constexpr double farthest = 1e6;
    const QPointF perUnit = scale();
    return {std::clamp(area.left() + (data.x() - bottomLeft.x()) * perUnit.x(), -farthest, farthest),
            std::clamp(area.bottom() - (data.y() - bottomLeft.y()) * perUnit.y(), -farthest, farthest)};
}

/// The smallest rectangle around at least one point.
QRectF boundsOfPoints(const std::vector<QPointF> &points);

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);
/// Gives the multiples of the step from `low` to `high`.
std::vector<double> tickValues(double low, double high, double step);
QString tickLabel(double value, double step);

} // namespace dryfire

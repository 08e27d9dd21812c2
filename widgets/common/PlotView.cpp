#include "widgets/common/PlotView.h"

#include "core/files/Text.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace dryfire {

QPointF PlotView::toData(QPointF pixel) const
{
    const QPointF perUnit = scale();
    return bottomLeft + QPointF((pixel.x() - area.left()) / perUnit.x(), (area.bottom() - pixel.y()) / perUnit.y());
}

void PlotView::pan(QPointF pixels)
{
    const QPointF shift = toData({0, 0}) - toData(pixels);
    bottomLeft += shift;
    topRight += shift;
}

void PlotView::zoom(QPointF pixel, QPointF factors)
{
    const QPointF pivot = toData(pixel);
    const auto zoomed = [&](QPointF corner) {
        return pivot + QPointF((corner.x() - pivot.x()) / factors.x(), (corner.y() - pivot.y()) / factors.y());
    };
    const QPointF size = zoomed(topRight) - zoomed(bottomLeft);
    const bool isTooClose =
        size.x() < 1e-6 * std::max(1.0, std::abs(pivot.x())) || size.y() < 1e-6 * std::max(1.0, std::abs(pivot.y()));
    const bool isTooFar = std::max(size.x(), size.y()) > 1e10;
    if (factors.x() * factors.y() > 1 ? isTooClose : isTooFar)
        return;
    bottomLeft = zoomed(bottomLeft);
    topRight = zoomed(topRight);
}

void PlotView::frame(const QRectF &bounds, QPointF spare, QPointF leastSize)
{
    const auto halfExtent = [](double centre, double size, double least, double pixels, double sparePixels) {
        const double magnitude = std::max(1.0, std::abs(centre));
        const double shown = size > 1e-5 * magnitude ? size : std::max(least, 1e-3 * magnitude);
        return shown / 2 / std::max(0.3, 1 - 2 * sparePixels / pixels);
    };
    const QPointF centre = bounds.center();
    const QPointF half(halfExtent(centre.x(), bounds.width(), leastSize.x(), area.width(), spare.x()),
                       halfExtent(centre.y(), bounds.height(), leastSize.y(), area.height(), spare.y()));
    bottomLeft = centre - half;
    topRight = centre + half;
}

void PlotView::equaliseScales()
{
    const QPointF centre = (bottomLeft + topRight) / 2;
    const QPointF half = QPointF(area.width(), area.height()) / (2 * std::min(scale().x(), scale().y()));
    bottomLeft = centre - half;
    topRight = centre + half;
}

QRectF boundsOfPoints(const std::vector<QPointF> &points)
{
    return QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect();
}

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

std::vector<double> tickValues(double low, double high, double step)
{
    constexpr int mostTicks = 500;
    std::vector<double> values;
    const double first = std::ceil(low / step);
    for (int i = 0; i < mostTicks && (first + i) * step <= high; ++i)
        values.push_back((first + i) * step);
    return values;
}

QString tickLabel(double value, double step)
{
    if (std::abs(value) >= 1e6)
        return QString::number(value, 'g', 3);
    return formatNumber(value, std::clamp(int(std::ceil(-std::log10(step))), 0, 9));
}

} // namespace dryfire

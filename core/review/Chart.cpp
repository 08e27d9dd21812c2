#include "core/review/Chart.h"

#include "core/files/Text.h"
#include "core/review/Canvas.h"

namespace dryfire {

namespace {

constexpr std::array<Colour, 8> chartColours{{{0x1f, 0x6f, 0xd0},
                                              {0xd9, 0x5f, 0x1e},
                                              {0x2a, 0x92, 0x3c},
                                              {0x99, 0x45, 0xc8},
                                              {0xb0, 0x8a, 0x00},
                                              {0x00, 0x96, 0x90},
                                              {0xd0, 0x30, 0x68},
                                              {0x60, 0x66, 0x70}}};
constexpr Colour chartText{0x40, 0x45, 0x4e};
constexpr Colour chartGrid{0xe1, 0xe4, 0xe9};

/// The area of values that a chart shows, with Y going up.
QRectF valuesShownIn(const Chart &chart, QSizeF plot)
{
    Bounds bounds = Bounds::around(Vector::Zero(), Vector::Constant(1e-3));
    for (const ChartLine &line : chart.lines) {
        for (const QPointF point : line.points) {
            if (std::isfinite(point.y()))
                bounds.add(Vector(point.x(), point.y(), 0));
        }
    }
    if (chart.kind == Chart::Kind::Lines)
        return {0, 0, bounds.high.x(), 1.08 * bounds.high.y()};
    QRectF shown(
        {},
        plot * 1.15
            * std::max({bounds.size().x() / plot.width(), bounds.size().y() / plot.height(), 1 / plot.height()}));
    shown.moveCenter({bounds.centre().x(), bounds.centre().y()});
    return shown;
}

/// About five round values between two others.
std::vector<double> ticksBetween(double low, double high)
{
    const double power = std::pow(10, std::floor(std::log10((high - low) / 5)));
    const double share = (high - low) / 5 / power;
    const double step = power * (share > 5 ? 10 : share > 2 ? 5 : share > 1 ? 2 : 1);
    std::vector<double> ticks;
    for (auto index = std::int64_t(std::ceil(low / step)); double(index) * step <= high; ++index)
        ticks.push_back(double(index) * step);
    return ticks;
}

} // namespace

Figure figureOf(const Chart &chart, QSize size)
{
    constexpr int legendRow = 18;
    const int columns = std::max(1, size.width() / 220);
    const QRectF plot(52, 10, size.width() - 76, size.height() - 36);
    size.rheight() += legendRow * ((int(chart.lines.size()) + columns - 1) / columns) + 4;
    const QRectF shown = valuesShownIn(chart, plot.size());
    const auto pixelOf = [&](QPointF value) {
        return QPointF(plot.left() + (value.x() - shown.left()) / shown.width() * plot.width(),
                       plot.bottom() - (value.y() - shown.top()) / shown.height() * plot.height());
    };
    Canvas canvas(size);
    canvas.addBox({{}, size}, {0xff, 0xff, 0xff});
    for (const double x : ticksBetween(shown.left(), shown.right())) {
        canvas.addLine({pixelOf({x, shown.top()}), pixelOf({x, shown.bottom()})}, chartGrid, 1);
        canvas.addText(pixelOf({x, shown.top()}) + QPointF(0, 16), formatNumber(x, 3) + chart.xUnit, chartText,
                       Canvas::Anchor::Middle);
    }
    for (const double y : ticksBetween(shown.top(), shown.bottom())) {
        canvas.addLine({pixelOf({shown.left(), y}), pixelOf({shown.right(), y})}, chartGrid, 1);
        canvas.addText(pixelOf({shown.left(), y}) + QPointF(-5, 4), formatNumber(y, 3) + chart.yUnit, chartText,
                       Canvas::Anchor::End);
    }
    for (int index = 0; const ChartLine &line : chart.lines) {
        const Colour colour =
            chartColours[line.colour % chartColours.size()].faded(line.stroke == Stroke::Dashed ? 0.6 : 1);
        std::vector<QPointF> run;
        for (const QPointF &point : line.points) {
            if (std::isfinite(point.y())) {
                run.push_back(pixelOf(point));
                canvas.addDot(run.back(), chart.kind == Chart::Kind::Spray ? 3 : 1.5, colour);
            }
            if (!std::isfinite(point.y()) || &point == &line.points.back())
                canvas.addLine(std::exchange(run, {}), colour, chart.kind == Chart::Kind::Spray ? 1 : 2, line.stroke);
        }
        const int row = index / columns;
        const QPointF key(10 + 220 * (index++ % columns), plot.bottom() + 36 + legendRow * row);
        canvas.addLine({key, key + QPointF(22, 0)}, colour, 2, line.stroke);
        canvas.addText(key + QPointF(28, 4), line.name, chartText);
    }
    return {size, {}, canvas.elements(), chart.caption};
}

} // namespace dryfire

#include "widgets/curve/CurvePainting.h"

#include "widgets/common/Markers.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace dryfire {
namespace {

double pixelOfTime(const PlotView &view, double time)
{
    return view.toPixels({time, 0}).x();
}

/// Dims the times that the game never plays.
void shadeOutside(QPainter &painter, const PlotView &view, TimeRange played)
{
    const QColor shade = theme::faded(Qt::black, 0.25);
    QRectF before = view.area;
    before.setRight(std::clamp(pixelOfTime(view, played.begin), view.area.left(), view.area.right()));
    QRectF after = view.area;
    after.setLeft(std::clamp(pixelOfTime(view, played.end), view.area.left(), view.area.right()));
    painter.fillRect(before, shade);
    painter.fillRect(after, shade);
}

void paintLoopBracket(QPainter &painter, const QRectF &bracket, const RecoilSettings &loop, const PlotView &view)
{
    painter.fillRect(QRectF(bracket.left(), view.area.top(), bracket.width(), view.area.height()).toRect(),
                     theme::faded(theme::loop, 0.06));
    painter.fillRect(bracket, theme::faded(theme::loop, 0.22));
    painter.setPen(QPen(theme::loop, 2));
    painter.drawPolyline(
        QPolygonF({bracket.bottomLeft(), bracket.topLeft(), bracket.topRight(), bracket.bottomRight()}));
    const QString full = QObject::tr("Loop start %1, end %2").arg(loop.loopStart).arg(loop.loopEnd);
    const QRectF visible = bracket.intersected(view.area.adjusted(0, -CurveLayout::stripHeight, 0, 0));
    if (textRect(painter, full, {}).width() + 6 < visible.width())
        drawCentredText(painter, visible.center(), full);
    else
        LabelSpace(view.area.adjusted(0, -CurveLayout::stripHeight, 0, 0))
            .drawBeside(painter, bracket.center(), bracket.width() / 2 + 4, full);
}

void paintNextShots(QPainter &painter, double spacing, int magazine, const PlotView &view)
{
    if (spacing * view.scale().x() < 3)
        return;
    LabelSpace space(view.area.adjusted(-8, -CurveLayout::stripHeight, 8, 0));
    const auto label = [&](double x, const QString &text) {
        QRectF rect(0, view.area.top() - CurveLayout::stripHeight, painter.fontMetrics().horizontalAdvance(text) + 6,
                    CurveLayout::stripHeight);
        rect.moveLeft(std::min(x - rect.width() / 2, view.area.right() - rect.width() + 4));
        painter.setPen(theme::dimText);
        if (space.claim(rect))
            drawCentredText(painter, rect.center(), text);
    };
    if (spacing > 1 + timeTolerance)
        label(view.area.right(), QObject::tr("over before the next shot"));
    for (int shot = 1; shot < magazine && shot * spacing <= 1 + timeTolerance; ++shot) {
        const double x = pixelOfTime(view, shot * spacing);
        if (x < view.area.left() || x > view.area.right())
            continue;
        drawVerticalLine(painter, view.area, x, theme::faded(theme::text, 0.35), Qt::DashLine);
        label(x, shot == 1 ? QObject::tr("next shot") : QString("+%1").arg(shot));
    }
}

/// Samples every other pixel, and on both sides of each key so that corners and steps stay sharp.
QPolygonF traceCurve(const Curve &curve, const PlotView &view, TimeRange range)
{
    QPolygonF points;

    const auto add = [&](double time) { points.push_back(view.toPixels({time, curve.evaluate(time)})); };
    const double step = 2 / view.scale().x();
    auto key = std::ranges::upper_bound(curve.keys, range.begin, {}, [](const CurveKey &k) { return double(k.time); });
    for (int i = 0; range.begin + (i - 1) * step < range.end; ++i) {
        const double time = std::min(range.begin + i * step, range.end);
        for (; key != curve.keys.end() && key->time <= time; ++key) {
            add(std::nextafter(key->time, -std::numeric_limits<float>::max()));
            add(key->time);
        }
        add(time);
    }
    return points;
}

void paintChannels(QPainter &painter, const CurveTarget &target, const PlotView &view, const QRectF &exposed)
{
    const TimeRange shown{view.toData(exposed.topLeft()).x(), view.toData(exposed.topRight()).x()};
    const auto paintPart = [&](const Curve &curve, TimeRange range, const QColor &colour, double width) {
        range = {std::max(range.begin, shown.begin), std::min(range.end, shown.end)};
        drawTrace(painter, traceCurve(curve, view, range), colour, width);
    };
    for (std::size_t channel = channelCount; channel-- > 0;) {
        if (!target.isShown(channel))
            continue;
        const Curve &curve = target.asset()->curve.channels[channel];
        const QColor colour = theme::faded(theme::channels[channel], target.isEditable(channel) ? 1 : 0.4);
        const TimeRange keyed = curve.timeRange();
        const QColor outside = theme::faded(colour, 0.35);
        paintPart(curve, {shown.begin, keyed.begin}, outside, 1);
        paintPart(curve, {keyed.end, shown.end}, outside, 1);
        paintPart(curve, keyed, colour, 1.5);
    }
}

/// A circle is cubic, a diamond linear and a square constant.
void paintKey(QPainter &painter, QPointF at, Interpolation interpolation, double radius, const QColor &colour)
{
    if (interpolation == Interpolation::Linear)
        drawMarker(painter, at, {Marker::Form::Diamond, radius + 1, colour});
    else if (interpolation == Interpolation::Constant)
        drawMarker(painter, at, {Marker::Form::Square, radius, colour});
    else
        drawMarker(painter, at, {Marker::Form::Disc, radius + 0.5, colour});
}

void paintKeys(QPainter &painter, const VectorCurve &curve, const CurveLayout &layout, const PlotView &view,
               const QRectF &exposed)
{
    for (const CurveLayout::Handle &handle : layout.handles) {
        painter.setPen(theme::text);
        painter.drawLine(handle.root, handle.tip);
        painter.setBrush(isWeighted(keyAt(curve, handle.key), handle.side) ? theme::text : theme::canvas);
        painter.drawEllipse(handle.tip, 3, 3);
    }
    const double radius = double(layout.keys.size()) * 2 > view.area.width() && view.scale().x() < 6 ? 1.5 : 3;

    for (const CurveLayout::Key &key : std::views::reverse(layout.keys)) {
        if (!key.isSelected && exposed.contains(key.position))
            paintKey(painter, key.position, keyAt(curve, key.ref).interpolation, radius,
                     theme::channels[key.ref.channel]);
    }
    for (const CurveLayout::Key &key : layout.keys) {
        if (key.isSelected && exposed.contains(key.position))
            paintKey(painter, key.position, keyAt(curve, key.ref).interpolation, radius + 1.5, theme::selected);
    }
}

void paintScaleBox(QPainter &painter, const CurveLayout &layout)
{
    if (!layout.scaleBox)
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme::faded(theme::selected, 0.4));
    painter.drawRect(*layout.scaleBox);
    painter.setPen(theme::selected);
    painter.setBrush(theme::canvas);
    for (const CurveLayout::Grip &grip : layout.grips)
        painter.drawRect(QRectF(grip.position - QPointF(3, 3), QSizeF(6, 6)));
}

} // namespace

void paintCurveGraph(QPainter &painter, const CurveTarget &target, const PlotView &view)
{
    const VectorCurve &curve = target.asset()->curve;
    const CurveLayout layout(target, view);
    const CurveView &shown = target.view();
    // Keys that are just outside still reach into it.
    const QRectF exposed =
        (painter.hasClipping() ? view.area & painter.clipBoundingRect() : view.area).adjusted(-6, -6, 6, 6);
    drawGrid(painter, view, {.title = shown.timeTitle, .leastStep = shown.countsShots ? 1.0 : 0.0},
             {.suffix = shown.valueSuffix});

    painter.setClipRect(view.area.adjusted(0, -CurveLayout::stripHeight, 8, 0).toRect());
    if (layout.loopBracket)
        paintLoopBracket(painter, *layout.loopBracket, target.loopOwner()->recoil, view);
    else if (shown.shotSpacing)
        paintNextShots(painter, *shown.shotSpacing, shown.magazine, view);

    painter.setClipRect(view.area.toRect());
    if (shown.isShake)
        shadeOutside(painter, view, {0, 1});
    if (const std::optional<double> time = shown.playhead ? shown.playhead() : std::nullopt)
        drawVerticalLine(painter, view.area, pixelOfTime(view, *time), theme::accent);
    LabelSpace labels(view.area);
    for (const auto &[time, words] : shown.marks) {
        drawVerticalLine(painter, view.area, pixelOfTime(view, time), theme::faded(theme::dimText, 0.6), Qt::DashLine);
        painter.setPen(theme::text);
        labels.drawBeside(painter, {pixelOfTime(view, time), view.area.bottom() - 12}, 3, words);
    }
    paintChannels(painter, target, view, exposed);
    paintScaleBox(painter, layout);
    paintKeys(painter, curve, layout, view, exposed);
    if (curve.keyCount() == 0) {
        drawAdvice(painter, view.area.adjusted(0, 0, 0, -view.area.height() / 2),
                   target.asset()->isPlaceholder()
                       ? QObject::tr("This curve has not been imported. Drop its file on the window.")
                       : QObject::tr("Double-click to add a key."));
    }
}

} // namespace dryfire

#include "widgets/spray/WallPainting.h"

#include "core/analysis/spray/WallProjection.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/Markers.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/spray/Figure.h"
#include "widgets/spray/WallGuides.h"
#include "widgets/spray/WallNotes.h"

#include <QPainter>

#include <algorithm>

namespace dryfire {
namespace {

constexpr double holeRadius = 3.5;

/// Paints the grid, with degrees at the left and the bottom, and centimetres at the right and the top.
void paintWallAxes(QPainter &painter, const PlotView &view, double range)
{
    const double degreeStep = roundStep(aimAtWallPoint({34 / view.scale().x(), 0}, 1).yaw);
    const double lengthStep = roundStep(40 / view.scale().x() * range);
    for (const Qt::Orientation along : {Qt::Horizontal, Qt::Vertical}) {
        const bool isAcross = along == Qt::Horizontal;
        const auto part = [&](QPointF point) { return isAcross ? point.x() : point.y(); };
        const auto pixel = [&](double data) { return part(view.toPixels({data, data})); };
        const auto angle = [](double data) { return std::clamp(aimAtWallPoint({data, 0}, 1).yaw, -80.0, 80.0); };
        std::vector<Tick> angles;
        for (const double value : tickValues(angle(part(view.bottomLeft)), angle(part(view.topRight)), degreeStep))
            angles.push_back({pixel(wallData({.yaw = value}).x()), tickLabel(value, degreeStep) + u'°', value == 0});
        std::vector<Tick> lengths;
        for (const double value : tickValues(part(view.bottomLeft) * range, part(view.topRight) * range, lengthStep))
            lengths.push_back({pixel(value / range), tickLabel(value, lengthStep)});
        drawGridLines(painter, view.area, along, angles);
        drawAxis(painter, view.area, isAcross ? Qt::BottomEdge : Qt::LeftEdge, angles);
        drawAxis(painter, view.area, isAcross ? Qt::TopEdge : Qt::RightEdge, lengths, QObject::tr("cm"));
    }
}

void paintFigure(QPainter &painter, const PlotView &view, double range)
{
    const QPointF origin = view.toPixels({0, 0});
    const double scale = view.scale().x() / range;
    painter.fillPath(QTransform(scale, 0, 0, -scale, origin.x(), origin.y()).map(figureOutline()),
                     theme::faded(theme::dimText, 0.22));
}

/// Estimates how many pixels long the crosshair's whole path is at the view's scale, from the shots that are in sight.
double pathLengthOf(const Spray &spray, const PlotView &view)
{
    QPointF former = view.toPixels({0, 0});
    double length = 0;
    int inSight = 0;
    for (const Shot &shot : spray.shots) {
        const QPointF hole = view.toPixels(wallData(shot.aim));
        if (view.area.contains(hole) && view.area.contains(former)) {
            length += (hole - former).manhattanLength();
            ++inSight;
        }
        former = hole;
    }
    return inSight > 0 ? length * double(spray.shots.size()) / inSight : std::numeric_limits<double>::infinity();
}

void paintCrosshairPath(QPainter &painter, RecoilPreview &preview, const PlotView &view)
{
    const double lastShot = preview.weapon() ? preview.spray().shots.back().time : preview.spray().endTime();
    QPolygonF firing;
    QPolygonF settling;
    for (const auto &[time, aim] : preview.path(pathLengthOf(preview.spray(), view))) {
        if (time > preview.playback().time() + timeTolerance)
            break;
        (time <= lastShot ? firing : settling).push_back(view.toPixels(wallData(aim)));
    }
    if (!firing.isEmpty())
        settling.push_front(firing.back());
    drawTrace(painter, settling, theme::faded(theme::accent, 0.35), 1);
    drawTrace(painter, firing, theme::faded(theme::accent, 0.85), 1);
}

/// A looped shot's hole is a ring, so that it differs in shape as well as in colour.
void paintHole(QPainter &painter, QPointF at, bool isLooped)
{
    drawMarker(painter, at, {.radius = holeRadius, .colour = isLooped ? theme::loop : theme::text});
    if (isLooped)
        drawMarker(painter, at, {.radius = holeRadius - 1.5, .colour = theme::canvas});
}

void paintLegend(QPainter &painter, const PlotView &view, LabelSpace &space)
{
    const QString text = QObject::tr("looped shot");
    const QRectF rect(view.area.left() + 6, view.area.bottom() - 20, textRect(painter, text, {}).width() + 14, 16);
    space.reserve(rect);
    paintHole(painter, {rect.left() + 5, rect.center().y()}, true);
    painter.setPen(theme::loop);
    drawCentredText(painter, rect.center() + QPointF(8, 0), text);
}

void paintHoles(QPainter &painter, RecoilPreview &preview, const PlotView &view)
{
    const std::vector<Shot> &shots = preview.spray().shots;
    const std::vector<std::size_t> &selected = preview.selectedHoles();
    LabelSpace space(view.area);
    std::vector<QPointF> holes;
    holes.reserve(shots.size());
    for (const Shot &shot : shots)
        holes.push_back(view.toPixels(wallData(shot.aim)));
    // The notes come first, so that a hole is never hidden even where they find no free corner.
    space.reserve(WallNotes(preview).paint(painter, view.area, holes));
    holes.resize(
        std::size_t(std::ranges::upper_bound(shots, preview.playback().time(), {}, &Shot::time) - shots.begin()));
    for (std::size_t hole = 0; hole < holes.size(); ++hole) {
        paintHole(painter, holes[hole], shots[hole].kick.step.isLooped);
        space.reserveAround(holes[hole], std::ranges::binary_search(selected, hole) ? holeRadius + 2 : 3);
    }
    if (shots.back().kick.step.isLooped)
        paintLegend(painter, view, space);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::selected, 1.5));
    for (const std::size_t hole : selected) {
        if (hole < holes.size()) {
            painter.drawEllipse(holes[hole], holeRadius + 3, holeRadius + 3);
            space.drawBeside(painter, holes[hole], holeRadius + 4, QString::number(hole + 1));
        }
    }
    // Past this many, numbers would not find room anyway.
    constexpr std::size_t mostNumbers = 400;
    for (std::size_t hole = 0; hole < std::min(holes.size(), mostNumbers); ++hole) {
        if (hole == 0 || shots[hole].kick.step.isLooped != shots[hole - 1].kick.step.isLooped)
            painter.setPen(shots[hole].kick.step.isLooped ? theme::loop : theme::text);
        if (!std::ranges::binary_search(selected, hole))
            space.drawBeside(painter, holes[hole], holeRadius + 1, QString::number(hole + 1));
    }
}

} // namespace

QPointF wallData(const Rotator &aim)
{
    const WallPoint point = wallPoint(aim, 1);
    return {point.right, point.up};
}

void paintWall(QPainter &painter, RecoilPreview &preview, const PlotView &view)
{
    const double range = preview.options().range;
    paintWallAxes(painter, view, range);
    painter.setClipRect(view.area.toRect());
    paintFigure(painter, view, range);
    paintCrosshairPath(painter, preview, view);
    if (preview.weapon()) {
        WallGuides::paintSprays(painter, preview, view);
        paintHoles(painter, preview, view);
    }
    if (!preview.playback().isAtEnd())
        drawCrosshair(painter, view.toPixels(wallData(preview.spray().aimAt(preview.playback().time()))),
                      theme::selected);
}

} // namespace dryfire

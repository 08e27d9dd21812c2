#include "widgets/spray/SprayWall.h"

#include "core/analysis/spray/WallProjection.h"
#include "core/files/Text.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/spray/Figure.h"
#include "widgets/spray/WallPainting.h"

#include <QLineF>
#include <QMenu>
#include <QPainter>

#include <iterator>

namespace dryfire {

SprayWall::SprayWall(RecoilPreview &preview, QWidget *parent)
    : PlotWidget({32, 18, 32, 18}, Zoom::Uniform, parent)
    , m_preview(preview)
{
    connect(&preview, &RecoilPreview::changed, this, [this] {
        if (!m_preview.document().isDragging())
            keepInView();
        update();
    });
    connect(&preview, &RecoilPreview::subjectChanged, this, &SprayWall::frameAll);
    connect(&preview.playback(), &Playback::changed, this, qOverload<>(&QWidget::update));
}

std::size_t SprayWall::holeCount() const
{
    return m_preview.weapon() ? m_preview.spray().shots.size() : 0;
}

QPointF SprayWall::holePosition(std::size_t hole) const
{
    return view().toPixels(wallData(m_preview.spray().shots[hole].aim));
}

std::optional<std::size_t> SprayWall::holeAt(QPointF position) const
{
    std::optional<std::size_t> nearest;
    double reach = 9;
    for (std::size_t hole = 0; hole < holeCount(); ++hole) {
        if (const double distance = QLineF(holePosition(hole), position).length(); distance < reach) {
            reach = distance;
            nearest = hole;
        }
    }
    return nearest;
}

void SprayWall::paint(QPainter &painter)
{
    if (!m_preview.spray().shots.empty() || !m_preview.spray().shakes.empty()) {
        m_guides.paintScreenshot(painter, m_preview, view());
        paintWall(painter, m_preview, view());
        if (const std::optional<QRectF> box = m_tools.selectionBox()) {
            painter.setPen(theme::faded(theme::selected, 0.4));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(*box);
        }
        for (const QPointF &grip : m_tools.grips())
            painter.fillRect(QRectF(grip - QPointF(3, 3), QSizeF(6, 6)), theme::selected);
        if (const std::optional<HoleTools::Readout> &readout = m_tools.readout()) {
            painter.setPen(theme::selected);
            LabelSpace(view().area).drawBeside(painter, readout->position, 12, readout->text);
        }
    } else if (m_preview.subject().asset != AssetId::None)
        drawAdvice(painter, rect(),
                   tr("No weapon uses this curve. Make one from it, or choose it in a weapon's Details."));
    else if (!m_preview.document().project().all<Weapon>().empty())
        drawAdvice(painter, rect(), tr("Select a weapon under Assets to see its spray."));
    else if (!settingsOf(m_preview.document().project()).gameFolder.empty())
        drawAdvice(
            painter, rect(),
            tr("No weapon was found in this game. Add one with + under Assets, and link it to the game's numbers."));
    else
        drawAdvice(painter, rect(), tr("Drop your game's .uproject here, or add a weapon with + under Assets."));
}

void SprayWall::fit(PlotView &view) const
{
    const QRectF figure = figureOutline().boundingRect();
    std::vector<QPointF> points{figure.topLeft() / m_preview.options().range,
                                figure.bottomRight() / m_preview.options().range};
    for (const auto &[time, aim] : m_preview.path())
        points.push_back(wallData(aim));
    std::ranges::copy(WallGuides::extent(m_preview), std::back_inserter(points));
    view.frame(boundsOfPoints(points), {24, 40}, {0.01, 0.01});
    view.equaliseScales();
}

void SprayWall::frameSelection()
{
    std::vector<QPointF> points;
    for (const std::size_t hole : m_preview.selectedHoles())
        points.push_back(wallData(m_preview.spray().shots[hole].aim));
    if (points.size() < 2) {
        frameAll();
        return;
    }
    PlotView framed = view();
    framed.frame(boundsOfPoints(points), {60, 60}, {1e-3, 1e-3});
    framed.equaliseScales();
    setView(framed);
}

std::optional<QPointF> SprayWall::gripAt(QPointF position) const
{
    for (const QPointF &grip : m_tools.grips()) {
        if (QLineF(grip, position).length() < 7)
            return grip;
    }
    return {};
}

void SprayWall::addAt(const Pointer &pointer)
{
    if (m_tools.tool == WallTool::Select && !holeAt(pointer.position))
        m_tools.add(pointer.position);
}

void SprayWall::fillMenu(QMenu &menu, const Pointer &)
{
    for (QAction *action : actions()) {
        if (action != frameAction())
            menu.addAction(action);
    }
}

void SprayWall::traceAt(QPointF position)
{
    if (!m_preview.selectedHoles().empty()) {
        m_tools.trace(position);
        return;
    }
    // The view moves with the point of aim, so that the screenshot stays under the pointer.
    PlotView moved = view();
    moved.pan(position - moved.toPixels({0, 0}));
    if (m_tools.traceFirst(position))
        setView(moved);
}

Gesture SprayWall::leftPress(const Pointer &pointer)
{
    if (m_preview.canEditHoles() && m_tools.tool == WallTool::Stroke)
        return m_tools.stroke(pointer.position);
    if (m_preview.canEditHoles() && m_tools.tool == WallTool::Trace)
        return {.click = [=, this] { traceAt(pointer.position); }};
    if (const std::optional<QPointF> grip = gripAt(pointer.position))
        return m_tools.scale(*grip);

    const bool isAdding = pointer.holds(Qt::ShiftModifier) || pointer.holds(Qt::ControlModifier);
    const std::vector<std::size_t> kept = isAdding ? m_preview.selectedHoles() : std::vector<std::size_t>();
    Gesture gesture = boxGesture(pointer.position, [=, this](const QRectF &box) {
        std::vector<std::size_t> holes = kept;
        for (std::size_t hole = 0; hole < holeCount(); ++hole) {
            if (box.contains(holePosition(hole)))
                holes.push_back(hole);
        }
        m_preview.selectHoles(holes);
    });
    if (const std::optional<std::size_t> hole = holeAt(pointer.position); hole > 0U && m_preview.canEditHoles())
        gesture = m_tools.drag(*hole, pointer.position);
    gesture.click = [=, this] {
        std::vector<std::size_t> holes = kept;
        if (const std::optional<std::size_t> hole = holeAt(pointer.position))
            holes.push_back(*hole);
        m_preview.selectHoles(holes);
    };
    return gesture;
}

QString SprayWall::hover(const Pointer &pointer)
{
    if (m_preview.spray().shots.empty())
        return {};
    const std::optional<std::size_t> hole = holeAt(pointer.position);
    setCursor(hole ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const QPointF at = view().toData(pointer.position);
    const Rotator aim = hole ? m_preview.spray().shots[*hole].aim : aimAtWallPoint({at.x(), at.y()}, 1);
    const WallPoint point = wallPoint(aim, m_preview.options().range);
    const QString where = tr("%1° up, %2° right (%3 cm, %4 cm)")
                              .arg(formatNumber(aim.pitch, 2), formatNumber(aim.yaw, 2), formatNumber(point.up, 0),
                                   formatNumber(point.right, 0));
    if (!m_preview.canEditHoles())
        return tr("%1. %2").arg(where, m_preview.whyHolesAreFixed());
    if (m_tools.tool == WallTool::Trace && m_preview.selectedHoles().empty())
        return tr("Click the first hole, which is shot 1 and the point of aim. Then click each of the others in turn.");
    if (m_tools.tool != WallTool::Select)
        return (m_tools.tool == WallTool::Stroke ? tr("%1. Draw a stroke to spread holes along it: the selected ones, "
                                                      "those after a single one, or all.")
                                                 : tr("%1. Click to put the hole after the selected one."))
            .arg(where);
    if (gripAt(pointer.position))
        return tr("Drag to scale the selected holes about the point of aim. Shift keeps their proportions.");
    if (!hole)
        return tr("%1. Drag a box to select, double-click to add a hole, right-drag to pan, wheel to zoom.").arg(where);
    if (*hole == 0)
        return tr("Shot 1 lands on the point of aim: a bullet leaves before its own kick, so no key moves it.");
    const double spread = m_preview.spray().shots[*hole].spread;
    return tr("Shot %1: %2%3. Drag it and the keys follow. Shift keeps to one axis.")
        .arg(QString::number(*hole + 1), where,
             spread > 0 ? tr(", in a spread of %1°").arg(formatNumber(spread, 2)) : QString());
}

} // namespace dryfire

#include "widgets/spray/SprayWall.h"

#include "core/analysis/WallProjection.h"
#include "core/io/text/Text.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/spray/Figure.h"
#include "widgets/spray/WallPainting.h"

#include <QLineF>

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

void SprayWall::setRange(double range)
{
    m_range = range;
    keepInView();
    update();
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
    if (!m_preview.spray().shots.empty())
        paintWall(painter, m_preview, view(), m_range);
    else if (m_preview.subject().asset != AssetId::None)
        drawAdvice(painter, rect(),
                   tr("No weapon uses this curve. Select a weapon and choose it as the pattern or the kick."));
    else
        drawAdvice(painter, rect(), tr("Drop your game's Content folder here, or add a weapon with + under Assets."));
}

void SprayWall::fit(PlotView &view) const
{
    const QRectF figure = figureOutline().boundingRect();
    std::vector<QPointF> points{figure.topLeft() / m_range, figure.bottomRight() / m_range};
    for (const Rotator &aim : m_preview.path())
        points.push_back(wallData(aim));
    view.frame(boundsOfPoints(points), {24, 24}, {0.01, 0.01});
    view.equaliseScales();
}

Gesture SprayWall::leftPress(const Pointer &pointer)
{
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
    const WallPoint point = wallPoint(aim, m_range);
    const QString where = tr("%1° up, %2° right (%3 cm, %4 cm)")
                              .arg(formatNumber(aim.pitch, 2), formatNumber(aim.yaw, 2), formatNumber(point.up, 0),
                                   formatNumber(point.right, 0));
    if (!hole)
        return tr("%1. Click a hole or drag a box to select keys, right-drag to pan, wheel to zoom.").arg(where);
    if (*hole == 0)
        return tr("Shot 1 lands on the point of aim: a bullet leaves before its own kick, so no key moves it.");
    return tr("Shot %1: %2. Click to select the keys that move it, at shot index %3.")
        .arg(*hole + 1)
        .arg(where)
        .arg(m_preview.spray().shots[*hole - 1].kick.step.time);
}

} // namespace dryfire

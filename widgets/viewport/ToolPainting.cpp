#include "widgets/viewport/ToolPainting.h"

#include "widgets/common/Glyphs.h"
#include "widgets/common/Theme.h"

namespace dryfire {

namespace {

void paintHandle(QPainter &painter, GizmoMode mode, const GizmoHandle &handle, const QColor &colour)
{
    const QPointF tip = handle.outline.back();
    painter.setBrush(colour);
    if (handle.part == GizmoHandle::Part::Plane) {
        painter.setPen(QPen(colour, 1.2));
        painter.setBrush(theme::faded(colour, 0.35));
        painter.drawPolygon(handle.outline);
        return;
    }
    painter.setPen(QPen(theme::faded(theme::canvas, 0.6), 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(handle.outline);
    painter.setPen(QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(handle.outline);
    painter.setPen(QPen(theme::canvas, 1));
    if (mode == GizmoMode::Scale && !handle.isFace()) {
        painter.drawRect(QRectF(tip - QPointF(5, 5), QSizeF(10, 10)));
    } else if (handle.part == GizmoHandle::Part::Centre || handle.isFace()) {
        painter.drawEllipse(tip, 5, 5);
    } else if (mode == GizmoMode::Move) {
        const QLineF unit = QLineF(handle.outline.front(), tip).unitVector();
        const QPointF along(unit.dx(), unit.dy());
        const QPointF across(-unit.dy(), unit.dx());
        painter.drawPolygon(
            QPolygonF({tip + 7 * along, tip - 7 * along + 5.5 * across, tip - 7 * along - 5.5 * across}));
    }
}

} // namespace

void paintTools(QPainter &painter, const LevelTools &tools, std::optional<QPointF> cursor)
{
    const bool isOverAim = cursor && tools.isOverAim(*cursor);
    if (const std::optional<Gizmo> gizmo = tools.gizmo()) {
        const std::optional<GizmoHandle> hovered = cursor && !isOverAim ? gizmo->handleAt(*cursor) : std::nullopt;
        for (const GizmoHandle &handle : gizmo->handles()) {
            const QColor colour =
                handle.part == GizmoHandle::Part::Centre ? theme::text : theme::channels[std::size_t(handle.axis)];
            paintHandle(painter, gizmo->mode, handle, hovered && hovered->isSameAs(handle) ? theme::selected : colour);
        }
    }
    if (const std::optional<QLineF> aim = tools.aimLine()) {
        painter.setPen(QPen(theme::selected, 1.2, Qt::DashLine));
        painter.drawLine(*aim);
        painter.setPen(QPen(theme::selected, 2));
        painter.setBrush(isOverAim ? theme::selected : theme::faded(theme::canvas, 0.6));
        painter.drawEllipse(aim->p2(), 8, 8);
        drawGlyph(painter, aim->p2(), Glyph::Dot, theme::selected);
    }
}

} // namespace dryfire

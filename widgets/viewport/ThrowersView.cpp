#include "widgets/viewport/ThrowersView.h"

#include "widgets/common/Glyphs.h"
#include "widgets/common/Theme.h"

namespace dryfire {

void paintThrowersSights(QPainter &painter, const Camera &camera)
{
    const QPointF centre = QRectF({}, camera.size).center();
    painter.setPen(theme::faded(theme::text, 0.6));
    for (int pitch = -80; pitch <= 80; pitch += 10) {
        const std::optional<QPointF> at =
            camera.project(camera.eye() + 1000 * axesOf({double(pitch), camera.facing.yaw, 0}).col(0));
        if (!at)
            continue;
        painter.drawLine(*at + QPointF(20, 0), *at + QPointF(32, 0));
        painter.drawText(*at + QPointF(36, 4), QString("%1°").arg(pitch));
    }
    drawCrosshair(painter, centre, toQColor(ink::pass));
}

} // namespace dryfire

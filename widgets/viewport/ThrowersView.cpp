#include "widgets/viewport/ThrowersView.h"

#include "core/mechanics/Angles.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/Theme.h"

namespace dryfire {

Camera throwersCamera(const Launcher &launcher, QSizeF size)
{
    constexpr double fieldOfView = 90;
    Camera camera{.distance = 100,
                  .facing = {launcher.rotation.pitch, launcher.rotation.yaw, 0},
                  .size = size,
                  .halfViewTangent = std::tan(radians(fieldOfView) / 2) * size.height() / size.width(),
                  .middleHeight = launcher.location.z};
    camera.target = toVector(launcher.location) + camera.distance * camera.axes().col(0);
    return camera;
}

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

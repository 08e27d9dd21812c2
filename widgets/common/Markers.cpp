#include "widgets/common/Markers.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <map>
#include <tuple>

namespace dryfire {

namespace {

constexpr int spritePhases = 4;

QImage renderSprite(const Marker &marker, double pixelRatio, QPoint phase)
{
    const int reach = int(std::ceil(marker.radius * pixelRatio));
    QImage sprite(2 * reach + 1, 2 * reach + 1, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(marker.colour);
    painter.translate(QPointF(reach, reach) + QPointF(phase) / spritePhases);
    const double radius = marker.radius * pixelRatio;
    if (marker.form == Marker::Form::Diamond)
        painter.drawConvexPolygon(QPolygonF({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}));
    else if (marker.form == Marker::Form::Square)
        painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius));
    else
        painter.drawEllipse(QPointF(), radius, radius);
    painter.end();
    sprite.setDevicePixelRatio(pixelRatio);
    return sprite;
}

} // namespace

void drawMarker(QPainter &painter, QPointF at, const Marker &marker)
{
    using Phases = std::array<std::array<QImage, spritePhases>, spritePhases>;
    thread_local std::map<std::tuple<Marker::Form, double, QRgb, double>, Phases> sprites;

    constexpr double farOffScreen = 1e6;
    if (at.manhattanLength() > farOffScreen || std::isnan(at.manhattanLength()))
        return;
    const double pixelRatio = painter.device()->devicePixelRatio();
    const QPoint steps = (at * pixelRatio * spritePhases).toPoint();
    const QPoint phase(steps.x() & (spritePhases - 1), steps.y() & (spritePhases - 1));
    QImage &sprite = sprites[{marker.form, marker.radius, marker.colour.rgba(), pixelRatio}][phase.x()][phase.y()];
    if (sprite.isNull())
        sprite = renderSprite(marker, pixelRatio, phase);
    const int reach = sprite.width() / 2;
    painter.drawImage(QPointF((steps - phase) / spritePhases - QPoint(reach, reach)) / pixelRatio, sprite);
}

} // namespace dryfire

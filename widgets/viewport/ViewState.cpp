#include "widgets/viewport/ViewState.h"

namespace dryfire {

std::optional<Hit> ViewState::pick(const World &world, QPointF pixel, const QueryFilter &filter) const
{
    const Ray ray = camera.rayAt(pixel);
    const Vector move = ray.direction * (camera.depthRange().end - camera.depthRange().begin);
    Bounds shown = world.bounds();
    if (cutHeight)
        shown.high.z() = std::min(shown.high.z(), *cutHeight - 1);
    const std::optional<Span> span = shown.isEmpty() ? std::nullopt : shown.clip(ray.origin, move, 1);
    return span ? world.traceLine(ray.origin + span->begin * move, ray.origin + span->end * move, filter)
                : std::nullopt;
}

Vector ViewState::pointAt(const Level &level, QPointF pixel) const
{
    const std::optional<Hit> hit = pick(level.visible, pixel);
    return hit && !hit->startsInside
        ? hit->location
        : camera.rayAt(pixel).meetPlane(camera.target, camera.axes().col(0)).value_or(camera.target);
}

bool ViewState::isHidden(const Level &level, const Vector &point) const
{
    const std::optional<QPointF> pixel = camera.project(point);
    const std::optional<Hit> hit = pixel && !isSeeThrough ? pick(level.visible, *pixel) : std::nullopt;
    return hit && (point - hit->location).dot(camera.rayAt(*pixel).direction) > 5 * camera.pixelSizeAt(point);
}

} // namespace dryfire

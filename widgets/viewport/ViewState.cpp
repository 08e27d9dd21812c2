#include "widgets/viewport/ViewState.h"

#include "core/analysis/level/Ground.h"
#include "core/model/Limits.h"

namespace dryfire {

namespace {

/// The part of the line of sight through a pixel that can meet anything that is drawn.
std::optional<Segment> sightLineOf(const ViewState &view, const Level &level, QPointF pixel)
{
    const Ray ray = view.camera.rayAt(pixel);
    const Vector move = ray.direction * (view.camera.depthRange().end - view.camera.depthRange().begin);
    Bounds shown = level.visible.bounds();
    if (view.cutHeight)
        shown.high.z() = std::min(shown.high.z(), *view.cutHeight - 1);
    const std::optional<Span> span = shown.isEmpty() ? std::nullopt : shown.clip(ray.origin, move, 1);
    return span ? std::optional(Segment{ray.origin + span->begin * move, ray.origin + span->end * move}) : std::nullopt;
}

/// Only the tops and undersides of invisible walls are drawn solid.
std::optional<Hit> firstInvisibleFloor(const Level &level, Segment sight)
{
    constexpr int mostWalls = 64;
    constexpr double stepInside = 25;
    const World walls = level.collision.on({channels::drawnAsInvisibleWall});
    const Vector direction = (sight.to - sight.from).normalized();
    QueryFilter filter;
    for (int wall = 0; wall < mostWalls && (sight.to - sight.from).dot(direction) > 0; ++wall) {
        std::optional<Hit> hit = walls.traceLine(sight.from, sight.to, filter);
        if (!hit || (!hit->startsInside && std::abs(hit->impactNormal.z()) >= 0.7))
            return hit;
        filter.ignored = hit->object;
        sight.from = hit->location + (hit->startsInside ? stepInside : 0) * direction;
    }
    return std::nullopt;
}

} // namespace

Bookmark ViewState::bookmark() const
{
    Bookmark saved;
    saved.name = "View";
    saved.location = tidyLocation(camera.target);
    saved.rotation = tidyRotation(camera.facing);
    saved.distance = std::max(1.0, std::round(camera.distance));
    saved.projection = camera.projection;
    saved.isCut = cutHeight.has_value();
    saved.cutHeight = std::clamp(cutHeight.value_or(0), -limits::coordinate, limits::coordinate);
    return saved;
}

void ViewState::goTo(const BookmarkData &bookmark)
{
    camera = {.target = toVector(bookmark.location),
              .distance = bookmark.distance,
              .facing = bookmark.rotation,
              .projection = bookmark.projection,
              .size = camera.size,
              .middleHeight = bookmark.location.z};
    cutHeight = bookmark.isCut ? std::optional(bookmark.cutHeight) : std::nullopt;
}

std::optional<Hit> ViewState::pick(const Level &level, QPointF pixel, const QueryFilter &filter) const
{
    const std::optional<Segment> sight = sightLineOf(*this, level, pixel);
    if (!sight)
        return std::nullopt;
    const std::optional<Hit> solid =
        level.collision.on({channels::drawnSolid}).traceLine(sight->from, sight->to, filter);
    const std::optional<Hit> floor = firstInvisibleFloor(level, {sight->from, solid ? solid->location : sight->to});
    return floor ? floor : solid;
}

std::optional<Hit> ViewState::pickWithWalls(const Level &level, QPointF pixel) const
{
    const std::optional<Segment> sight = sightLineOf(*this, level, pixel);
    return sight ? level.visible.traceLine(sight->from, sight->to, {}) : std::nullopt;
}

Vector ViewState::pointAt(const Level &level, QPointF pixel) const
{
    const std::optional<Hit> hit = pick(level, pixel);
    return hit && !hit->startsInside
        ? hit->location
        : camera.rayAt(pixel).meetPlane(camera.target, camera.axes().col(0)).value_or(camera.target);
}

bool ViewState::isHidden(const Level &level, const Vector &point) const
{
    const std::optional<QPointF> pixel = camera.project(point);
    const std::optional<Segment> sight = pixel && !isSeeThrough ? sightLineOf(*this, level, *pixel) : std::nullopt;
    if (!sight)
        return false;
    const Vector direction = camera.rayAt(*pixel).direction;
    const auto isInFront = [&](const std::optional<Hit> &hit) {
        return hit && (point - hit->location).dot(direction) > 5 * camera.pixelSizeAt(point);
    };
    // From inside an invisible ceiling its underside covers the level, and only a trace towards the eye meets that
    // face.
    return isInFront(pick(level, *pixel)) || isInFront(firstInvisibleFloor(level, {point, sight->from}));
}

} // namespace dryfire

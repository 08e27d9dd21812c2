#include "core/view/Viewpoint.h"

#include "core/analysis/level/Ground.h"
#include "core/mechanics/Angles.h"
#include "core/model/Limits.h"

namespace dryfire {

namespace {

std::optional<Segment> sightLineOf(const Viewpoint &view, const Level &level, QPointF pixel)
{
    return sightLineOf(view, level.visible.bounds(), view.camera.rayAt(pixel));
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

double shareInSight(const Viewpoint &view, const Level &level, const std::vector<Vector> &points)
{
    const auto isSeen = [&](const Vector &point) { return view.camera.sees(point) && !view.isHidden(level, point); };
    return double(std::ranges::count_if(points, isSeen)) / double(points.size());
}

} // namespace

std::optional<Segment> sightLineOf(const Viewpoint &view, const Bounds &drawn, const Ray &ray)
{
    const Vector move = ray.direction * (view.camera.depthRange().end - view.camera.depthRange().begin);
    Bounds shown = drawn;
    if (view.cutHeight)
        shown.high.z() = std::min(shown.high.z(), *view.cutHeight - 1);
    const std::optional<Span> span = shown.isEmpty() ? std::nullopt : shown.clip(ray.origin, move, 1);
    return span ? std::optional(Segment{ray.origin + span->begin * move, ray.origin + span->end * move}) : std::nullopt;
}

Bookmark Viewpoint::bookmark() const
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

void Viewpoint::goTo(const BookmarkData &bookmark)
{
    camera = {.target = toVector(bookmark.location),
              .distance = bookmark.distance,
              .facing = bookmark.rotation,
              .projection = bookmark.projection,
              .size = camera.size,
              .middleHeight = bookmark.location.z};
    cutHeight = bookmark.isCut ? std::optional(bookmark.cutHeight) : std::nullopt;
}

std::optional<Hit> Viewpoint::pick(const Level &level, QPointF pixel, const QueryFilter &filter) const
{
    const std::optional<Segment> sight = sightLineOf(*this, level, pixel);
    if (!sight)
        return std::nullopt;
    const std::optional<Hit> solid =
        level.collision.on({channels::drawnSolid}).traceLine(sight->from, sight->to, filter);
    const std::optional<Hit> floor = firstInvisibleFloor(level, {sight->from, solid ? solid->location : sight->to});
    return floor ? floor : solid;
}

std::optional<Hit> Viewpoint::pickWithWalls(const Level &level, QPointF pixel) const
{
    const std::optional<Segment> sight = sightLineOf(*this, level, pixel);
    return sight ? level.visible.traceLine(sight->from, sight->to, {}) : std::nullopt;
}

Vector Viewpoint::pointAt(const Level &level, QPointF pixel) const
{
    const std::optional<Hit> hit = pick(level, pixel);
    return hit && !hit->startsInside
        ? hit->location
        : camera.rayAt(pixel).meetPlane(camera.target, camera.axes().col(0)).value_or(camera.target);
}

bool Viewpoint::isHidden(const Level &level, const Vector &point) const
{
    const std::optional<QPointF> pixel = camera.project(point);
    const std::optional<Segment> sight = pixel && !isSeeThrough ? sightLineOf(*this, level, *pixel) : std::nullopt;
    if (!sight)
        return false;
    const Vector direction = camera.rayAt(*pixel).direction;
    const auto isInFront = [&](const std::optional<Hit> &hit) {
        return hit && (point - hit->location).dot(direction) > 5 * camera.pixelSizeAt(point);
    };
    std::optional<Hit> first = pick(level, *pixel);
    // A shape that does not collide, such as a landing zone, is drawn see-through.
    if (const LevelObject *object = first ? level.find(AssetId(int(first->object))) : nullptr;
        object && !object->part.collides)
        first = pick(level, *pixel, {.ignored = first->object});
    // From inside an invisible ceiling its underside covers the level, and only a trace towards the eye meets that
    // face.
    return isInFront(first) || isInFront(firstInvisibleFloor(level, {point, sight->from}));
}

void frameInClearSight(Viewpoint &view, const Level &level, const Bounds &bounds, const std::vector<Vector> &points)
{
    constexpr double goodEnough = 0.7;
    constexpr double headroom = 60;
    view.camera.frame(bounds);
    if (points.empty() || shareInSight(view, level, points) >= goodEnough)
        return;

    const double top = std::ranges::max(points, {}, [](const Vector &point) { return point.z(); }).z();
    const Viewpoint start = view;
    double bestScore = 0;
    for (const std::optional<double> cut : {start.cutHeight, std::optional(std::round(top + headroom))}) {
        for (const double pitch : {start.camera.facing.pitch, -50.0, -70.0}) {
            for (int turn = -180; turn < 180; turn += 30) {
                Viewpoint tried = start;
                tried.cutHeight = cut;
                tried.camera.facing = {pitch, std::remainder(start.camera.facing.yaw + turn, 360), 0};
                tried.camera.frame(bounds);
                // Among views that show as much, the one that changes least wins.
                const double change = (cut == start.cutHeight ? 0 : 0.1) + std::abs(turn) / 3600.0
                    + std::abs(pitch - start.camera.facing.pitch) / 400;
                if (const double score = shareInSight(tried, level, points) - change; score > bestScore) {
                    bestScore = score;
                    view = tried;
                }
            }
        }
    }
}

Bounds surroundingsOf(const std::vector<Vector> &points)
{
    Bounds bounds;
    for (const Vector &point : points)
        bounds.add(Bounds::around(point, {350, 350, 100}));
    return bounds;
}

Camera throwersCamera(const Launcher &launcher, QSizeF size)
{
    return playersCamera(toVector(launcher.location), launcher.rotation, size);
}

Camera playersCamera(const Vector &eye, const Rotator &facing, QSizeF size)
{
    constexpr double fieldOfView = 90;
    Camera camera{.distance = 100,
                  .facing = {facing.pitch, facing.yaw, 0},
                  .size = size,
                  .halfViewTangent = std::tan(radians(fieldOfView) / 2) * size.height() / size.width(),
                  .middleHeight = eye.z()};
    camera.target = eye + camera.distance * camera.axes().col(0);
    return camera;
}

} // namespace dryfire

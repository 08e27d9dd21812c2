#pragma once

#include "core/analysis/level/Level.h"
#include "core/model/ScenarioAssets.h"
#include "core/view/Camera.h"

namespace dryfire {

/// A camera, and how much of the level it is shown.
struct Viewpoint
{
    Camera camera;
    /// The level above this height is not drawn and cannot be picked.
    std::optional<double> cutHeight = {};
    bool isSeeThrough = false;

    /// Describes the camera and the cut.
    Bookmark bookmark() const;
    void goTo(const BookmarkData &bookmark);

    /// The first surface under a pixel that the height cut has left. The open sides of invisible walls do not count.
    std::optional<Hit> pick(const Level &level, QPointF pixel, const QueryFilter &filter = {}) const;
    /// The same with those sides.
    std::optional<Hit> pickWithWalls(const Level &level, QPointF pixel) const;
    /// Finds the point on the visible level or, where the pixel misses it, at the depth of the camera's target.
    Vector pointAt(const Level &level, QPointF pixel) const;
    bool isHidden(const Level &level, const Vector &point) const;
};

/// The part of a ray that can meet anything that is drawn.
std::optional<Segment> sightLineOf(const Viewpoint &view, const Bounds &drawn, const Ray &ray);

/// Frames the bounds. If the level then hides many of the points, it turns the camera to where it sees the most of
/// them, and cuts away the level above them if turning is not enough.
void frameInClearSight(Viewpoint &view, const Level &level, const Bounds &bounds, const std::vector<Vector> &points);
/// What to frame so that these points are seen with their surroundings.
Bounds surroundingsOf(const std::vector<Vector> &points);
/// The view from a launcher's position, 90 degrees wide.
Camera throwersCamera(const Launcher &launcher, QSizeF size);
/// The same from any eye.
Camera playersCamera(const Vector &eye, const Rotator &facing, QSizeF size);

} // namespace dryfire

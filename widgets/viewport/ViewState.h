#pragma once

#include "core/analysis/level/Level.h"
#include "widgets/viewport/Gizmo.h"

namespace dryfire {

/// How the level is being looked at and edited. None of it is part of the project.
struct ViewState
{
    Camera camera;
    /// The level above this height is not drawn and cannot be picked.
    std::optional<double> cutHeight;
    bool isSeeThrough = false;
    GizmoMode mode = GizmoMode::Move;
    Snapping snapping;
    bool snaps = true;
    /// While this is on, the previewed launcher's own view is shown, and the camera waits where it was.
    bool isThrowersView = false;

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

} // namespace dryfire

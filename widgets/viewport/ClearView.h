#pragma once

#include "widgets/viewport/ViewState.h"

namespace dryfire {

/// Frames the bounds. If the level then hides many of the points, it turns the camera to where it sees the most of
/// them, and cuts away the level above them if turning is not enough.
void frameInClearSight(ViewState &view, const Level &level, const Bounds &bounds, const std::vector<Vector> &points);

class ScenePreview;

/// What should be in clear sight once a part of a preview has been framed. Half of the points are its subject.
std::vector<Vector> pointsToKeepInSight(const ScenePreview &preview, const Bounds &bounds);

} // namespace dryfire

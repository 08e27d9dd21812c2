#pragma once

#include "widgets/viewport/ViewState.h"

namespace dryfire {

/// Frames the bounds. If the level then hides many of the points, it turns the camera to where it sees the most of
/// them, and cuts away the level above them if turning is not enough.
void frameInClearSight(ViewState &view, const Level &level, const Bounds &bounds, const std::vector<Vector> &points);

} // namespace dryfire

#pragma once

#include "widgets/viewport/ViewState.h"

namespace dryfire {

class ScenePreview;

/// What should be in clear sight once a part of a preview has been framed. Half of the points are its subject.
std::vector<Vector> pointsToKeepInSight(const ScenePreview &preview, const Bounds &bounds);

} // namespace dryfire

#pragma once

#include "core/model/ScenarioAssets.h"
#include "widgets/viewport/scene/Camera.h"

#include <QPainter>

namespace dryfire {

/// Looks along a launcher's aim from its location, with a view that is 90 degrees wide.
Camera throwersCamera(const Launcher &launcher, QSizeF size);

/// Paints a crosshair, and a scale of pitch that gives a lob at the open sky something to go by.
void paintThrowersSights(QPainter &painter, const Camera &camera);

} // namespace dryfire

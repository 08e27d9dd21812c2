#pragma once

#include "core/model/ScenarioAssets.h"
#include "core/view/Camera.h"

#include <QPainter>

namespace dryfire {

/// Paints a crosshair, and a scale of pitch that gives a lob at the open sky something to go by.
void paintThrowersSights(QPainter &painter, const Camera &camera);

} // namespace dryfire

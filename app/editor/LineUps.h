#pragma once

#include "core/model/ScenarioAssets.h"

#include <QImage>

class QAction;

namespace dryfire {

class ScenePreview;
class Viewport;
struct Scene;

/// A picture of where to put the crosshair, beside one of where to stand, over the numbers of both. It is null without
/// OpenGL. The viewport must be on show.
QImage lineUpCard(Viewport &viewport, const Scene &scene, const Launcher &launcher);

/// Shows the card of the previewed launcher, and offers to save or copy it.
QAction *makeLineUpAction(ScenePreview &preview, Viewport &viewport);

} // namespace dryfire

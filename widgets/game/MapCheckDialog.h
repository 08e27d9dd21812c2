#pragma once

class QWidget;

namespace dryfire {

class ScenePreview;

/// Has Unreal trace through the map on show. What differs is listed in a window, and marked in the view while that is
/// open.
void checkMapAgainstUnreal(ScenePreview &preview, QWidget *parent);

} // namespace dryfire

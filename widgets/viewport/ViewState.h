#pragma once

#include "core/view/Viewpoint.h"
#include "widgets/viewport/Gizmo.h"

namespace dryfire {

/// How the level is being looked at and edited. None of it is part of the project.
struct ViewState : Viewpoint
{
    GizmoMode mode = GizmoMode::Move;
    Snapping snapping = {};
    bool snaps = true;
    /// While this is on, the previewed launcher's own view is shown, and the camera waits where it was.
    bool isThrowersView = false;
};

} // namespace dryfire

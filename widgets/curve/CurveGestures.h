#pragma once

#include "widgets/common/Gesture.h"
#include "widgets/curve/CurveLayout.h"

// The drags of a curve graph. Each takes the view and the pixel at which the button went down.
namespace dryfire {

/// `snap` holds the grid steps, 0 for none. Shift keeps to the axis that the mouse has moved along most.
Gesture moveKeysGesture(CurveTarget &target, const PlotView &view, QPointF start, CurvePoint snap);
/// Scales about the opposite edge, or with Alt about zero.
Gesture scaleKeysGesture(CurveTarget &target, const PlotView &view, QPointF start, Qt::Edge edge, CurvePoint snap);
Gesture handleGesture(CurveTarget &target, const PlotView &view, QPointF start, const CurveLayout::Handle &handle);
Gesture loopGesture(CurveTarget &target, const PlotView &view, QPointF start, LoopPart part);

} // namespace dryfire

#pragma once

#include "core/analysis/drawing/DrawList.h"
#include "core/analysis/spray/RangeSession.h"

namespace dryfire {

/// The eye is at the origin, the wall `range` centimetres along X, and the figure's chest at the height of the eye.
DrawList drawRange(const RangeSession &session, double range);
/// Low and to the right of the view.
DrawList drawHeldWeapon(const RangeSession &session);

} // namespace dryfire

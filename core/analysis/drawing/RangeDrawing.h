#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/spray/RangeSession.h"

namespace dryfire {

/// Two short lines: the hits, and the time to kill or the health that is left.
std::string describeScore(const RangeTarget &target, const Vitals &vitals);

/// The eye is at the origin, at the height of the figures' chests. Each figure has a board behind it.
DrawList drawRange(const RangeSession &session);

/// The weapon is held low and to the right of the view.
DrawList drawHeldWeapon(const RangeSession &session);

} // namespace dryfire

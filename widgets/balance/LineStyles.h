#pragma once

#include "core/analysis/balance/Balance.h"

#include <QPen>

namespace dryfire {

/// A variant has the colour of its base and a dashed line, and tapping has a dotted one.
QPen penOf(const Project &project, const Contender &contender);

} // namespace dryfire

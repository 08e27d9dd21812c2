#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// The bounds of the very corners of all that blocks any of these channels. Those of a World are quicker to get, but
/// leave room around whatever is turned.
Bounds exactBoundsOf(const Level &level, ChannelMask blocked);

} // namespace dryfire

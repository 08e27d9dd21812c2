#pragma once

#include "core/analysis/level/LevelFiles.h"

namespace dryfire {

/// A hash of the size and the time of all that a level file was read from. It changes when any of that is saved again,
/// appears or disappears.
std::size_t stampOf(const LevelFile &file, const LevelFiles &read);

} // namespace dryfire

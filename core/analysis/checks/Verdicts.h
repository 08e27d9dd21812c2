#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// A sentence for each launcher, character and spawner whose result differs between two builds of one level.
std::vector<std::string> changedVerdicts(const Scene &before, const Scene &after);

} // namespace dryfire

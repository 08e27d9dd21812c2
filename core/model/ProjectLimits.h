#pragma once

#include "core/model/Error.h"
#include "core/model/Project.h"

namespace dryfire {

/// The limits that no single field can keep: on assets, a channel's keys, a spawner's groups and all squads' members.
Result<> checkLimits(const Project &project);

/// Lets a reader refuse too many assets before it has made them.
Result<> checkAssetCount(std::size_t count);

} // namespace dryfire

#pragma once

#include "core/analysis/level/LevelBuilder.h"
#include "core/model/Progress.h"

namespace dryfire {

/// The result holds this one file, or the reason why it could not be read.
LevelFiles readLevelFile(const LevelFile &file, const Progress &progress = {});
/// Reads each file that these levels need, once.
LevelFiles readLevels(const Project &project, const std::set<AssetId> &levels);

} // namespace dryfire

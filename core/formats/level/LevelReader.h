#pragma once

#include "core/analysis/level/LevelBuilder.h"
#include "core/model/Progress.h"

namespace dryfire {

/// The result holds this one file, or the reason why it could not be read.
LevelFiles readLevelFile(const LevelFile &file, const Progress &progress = {});
/// Reads each file that these levels need, once.
LevelFiles readLevels(const Project &project, const std::set<AssetId> &levels);

/// Reads a map or a mesh file as another version of a level's own map, or of its mesh of that name, or of its only
/// mesh. The result has it under the path that the level uses.
Result<LevelFiles> readOtherVersion(const Project &project, AssetId level, const std::string &path,
                                    const Progress &progress = {});

} // namespace dryfire

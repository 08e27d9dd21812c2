#pragma once

#include "core/model/Error.h"
#include "core/model/Progress.h"
#include "core/unreal/map/MapConventions.h"
#include "core/world/GameMap.h"

#include <QString>

namespace dryfire {

/// Reads a .umap with all that it refers to, from the game in the folders above it. Only a fault in the map's own file,
/// or a size past a limit, is an error. Anything else that cannot be read becomes an unresolved part.
Result<std::shared_ptr<const GameMap>> readMap(const QString &file, const Progress &progress = {},
                                               const unreal::MapConventions &conventions = {});

namespace unreal {

struct LoadedPackage;

/// The same for a package that is already in a store.
Result<std::shared_ptr<const GameMap>> readMapIn(const LoadedPackage &package, const MapConventions &conventions,
                                                 const Progress &progress = {});

} // namespace unreal

} // namespace dryfire

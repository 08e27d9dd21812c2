#pragma once

#include "core/sync/bindings/LinkedGame.h"

#include <functional>

namespace dryfire {

/// Chooses a package path for each curve that has none. A curve goes into the folder of the curves that serve other
/// weapons in the same way. It keeps a name that the designer gave it, and is otherwise named after its weapon.
std::map<AssetId, std::string> pathsForNewCurves(const Project &project, const LinkedGame &game);

/// The path that a curve has in the game, or would get there.
using CurvePaths = std::function<std::string(const CurveAsset &)>;

} // namespace dryfire

#pragma once

#include "core/model/Error.h"
#include "core/model/Project.h"

namespace dryfire {

/// Applies each KEY=VALUE to the first of the assets that has a field with that key, and to the others of its kind.
/// A triple is written X,Y,Z, and a reference is a name.
Result<Project> applyOverrides(Project project, const std::vector<AssetId> &assets,
                               const std::vector<std::string> &assignments);

} // namespace dryfire

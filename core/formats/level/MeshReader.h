#pragma once

#include "core/model/Error.h"
#include "core/model/Progress.h"
#include "core/world/MeshFile.h"

#include <QString>

namespace dryfire {

/// Reads OBJ, glTF, GLB or FBX, and builds the search tree.
Result<MeshFile> readMeshFile(const QString &path, const Progress &progress = {});

} // namespace dryfire

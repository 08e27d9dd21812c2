#pragma once

#include "core/analysis/level/Level.h"
#include "core/io/Progress.h"

#include <QString>

namespace dryfire {

bool hasMeshSuffix(const QString &path);
/// Reads OBJ, glTF, GLB or FBX, and builds the search tree.
Result<MeshFile> readMeshFile(const QString &path, const Progress &progress = {});
/// Each file once.
std::vector<std::string> meshFilesOf(const Project &project);
MeshLibrary readMeshesOf(const Project &project);

} // namespace dryfire

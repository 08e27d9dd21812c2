#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// Takes a point of the mesh's file into the level, by the mesh's units, up axis and transform.
Pose poseOf(const LevelMesh &mesh, const MeshFile &file);

/// Fails if that puts a part of the file beyond the coordinate limit. Such a mesh is left out of its level.
Result<> checkExtent(const LevelMesh &mesh, const MeshFile &file);

} // namespace dryfire

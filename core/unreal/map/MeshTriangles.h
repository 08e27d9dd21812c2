#pragma once

#include "core/unreal/objects/Object.h"
#include "core/world/TriangleMesh.h"

namespace dryfire::unreal {

/// The triangles that a static mesh was imported with. It gives nothing where they are packed with Oodle, for which no
/// free decoder exists, and throws FileException for any other obstacle.
std::optional<TriangleMesh> readMeshTriangles(const Object &mesh);

} // namespace dryfire::unreal

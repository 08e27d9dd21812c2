#pragma once

#include "core/unreal/objects/Object.h"
#include "core/world/TriangleMesh.h"

namespace dryfire::unreal {

struct CollisionTriangles
{
    TriangleMesh mesh;
    /// Where the game collides with a simplified copy that the file does not hold, this sentence says why.
    std::string whyApproximate = {};
};

/// The triangles with which a static mesh collides if it uses complex collision. It throws FileException.
CollisionTriangles readMeshTriangles(const Object &mesh);

} // namespace dryfire::unreal

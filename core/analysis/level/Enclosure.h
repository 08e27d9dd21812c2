#pragma once

#include "core/mechanics/Collision.h"

#include <span>

namespace dryfire {

/// Finds a closed mesh that `point` is inside of and that none of the points in `outside` is, or gives None. A level
/// that is one closed room thus encloses nobody. It counts crossings, so the winding of the triangles does not matter,
/// and a mesh may be open at the bottom. The world must be one from World::asShells().
ObjectId sealingMeshOf(const CollisionWorld &world, const Vector &point, std::span<const Vector> outside);

} // namespace dryfire

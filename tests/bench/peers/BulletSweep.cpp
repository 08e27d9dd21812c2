#include "tests/bench/peers/Peer.h"

#include <btBulletCollisionCommon.h>

#include <memory>

namespace dryfire::bench {

PeerQuery makeBulletSweep(const std::vector<Float3> &corners, float radius)
{
    struct Level
    {
        btTriangleMesh triangles;
        std::unique_ptr<btBvhTriangleMeshShape> shape;
        btCollisionObject object;
    };
    const auto vectorOf = [](const Float3 &parts) { return btVector3(parts[0], parts[1], parts[2]); };
    const auto level = std::make_shared<Level>();
    for (std::size_t i = 0; i < corners.size(); i += 3)
        level->triangles.addTriangle(vectorOf(corners[i]), vectorOf(corners[i + 1]), vectorOf(corners[i + 2]));
    level->shape = std::make_unique<btBvhTriangleMeshShape>(&level->triangles, true);
    level->object.setCollisionShape(level->shape.get());
    // Straight to the mesh, which spares it the broad phase.
    return [=, sphere = std::make_shared<btSphereShape>(radius)](const Float3 &start, const Float3 &move) {
        const btTransform from(btMatrix3x3::getIdentity(), vectorOf(start));
        const btTransform to(btMatrix3x3::getIdentity(), vectorOf(start) + vectorOf(move));
        btCollisionWorld::ClosestConvexResultCallback closest(from.getOrigin(), to.getOrigin());
        btCollisionWorld::objectQuerySingle(sphere.get(), from, to, &level->object, level->shape.get(),
                                            btTransform::getIdentity(), closest, 0);
        return closest.hasHit() ? closest.m_closestHitFraction : 2;
    };
}

} // namespace dryfire::bench

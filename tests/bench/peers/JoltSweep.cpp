#include "tests/bench/peers/Peer.h"

// Jolt wants this header before its others.
// clang-format off
#include <Jolt/Jolt.h>
// clang-format on

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/RegisterTypes.h>

namespace dryfire::bench {

PeerQuery makeJoltSweep(const std::vector<Float3> &corners, float radius)
{
    if (!JPH::Factory::sInstance) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    const auto vectorOf = [](const Float3 &parts) { return JPH::Vec3(parts[0], parts[1], parts[2]); };
    JPH::TriangleList triangles;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        triangles.emplace_back(vectorOf(corners[i]), vectorOf(corners[i + 1]), vectorOf(corners[i + 2]));
    JPH::MeshShapeSettings mesh(triangles);
    mesh.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorRuntimePerformance;
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    // Straight to the mesh, which spares it the broad phase.
    return [=, level = JPH::ShapeRefC(mesh.Create().Get()),
            sphere = JPH::ShapeRefC(new JPH::SphereShape(radius))](const Float3 &start, const Float3 &move) {
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> closest;
        const JPH::ShapeCast cast(sphere, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(vectorOf(start)), vectorOf(move));
        JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, level, JPH::Vec3::sOne(), {},
                                                            JPH::Mat44::sIdentity(), {}, {}, closest);
        return closest.HadHit() ? closest.mHit.mFraction : 2.0F;
    };
}

} // namespace dryfire::bench

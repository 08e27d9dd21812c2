#include "tests/bench/peers/Peer.h"

// Jolt wants this header before its others.
// clang-format off
#include <Jolt/Jolt.h>
// clang-format on

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <memory>

namespace dryfire::bench {

namespace {

void startJolt()
{
    if (!JPH::Factory::sInstance) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
}

JPH::Vec3 vectorOf(const Float3 &parts)
{
    return {parts[0], parts[1], parts[2]};
}

struct JoltScene
{
    JPH::BroadPhaseLayerInterfaceTable layers{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter layerFilter;
    JPH::ObjectLayerPairFilter pairFilter;
    JPH::PhysicsSystem system;
};

} // namespace

PeerQuery makeJoltSceneSweep(const std::vector<PeerSolid> &solids, const std::vector<std::vector<Float3>> &hulls,
                             float radius)
{
    startJolt();
    // Jolt would round the edges of boxes and hulls, and its answers could then not be compared with ours.
    constexpr float rounding = 0;
    std::vector<JPH::ShapeRefC> hullShapes;
    for (const std::vector<Float3> &hull : hulls) {
        JPH::Array<JPH::Vec3> points;
        for (const Float3 &point : hull)
            points.push_back(vectorOf(point));
        hullShapes.emplace_back(JPH::ConvexHullShapeSettings(points, rounding).Create().Get());
    }
    const auto scene = std::make_shared<JoltScene>();
    scene->system.Init(JPH::uint(solids.size()), 0, 1, 1, scene->layers, scene->layerFilter, scene->pairFilter);
    JPH::BodyInterface &bodies = scene->system.GetBodyInterfaceNoLock();
    JPH::BodyIDVector ids;
    for (const auto &[kind, centre, quaternion, half, hull] : solids) {
        JPH::Quat rotation(quaternion[0], quaternion[1], quaternion[2], quaternion[3]);
        JPH::ShapeRefC shape = hullShapes[hull];
        if (kind == PeerSolid::Kind::Box) {
            shape = new JPH::BoxShape(vectorOf(half), rounding);
        } else if (kind == PeerSolid::Kind::Capsule) {
            shape = new JPH::CapsuleShape(half[2] - half[0], half[0]);
            rotation = rotation * JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::JPH_PI / 2);
        }
        ids.push_back(
            bodies
                .CreateBody({shape, JPH::RVec3(vectorOf(centre)), rotation.Normalized(), JPH::EMotionType::Static, 0})
                ->GetID());
    }
    bodies.AddBodiesFinalize(ids.data(), int(ids.size()), bodies.AddBodiesPrepare(ids.data(), int(ids.size())),
                             JPH::EActivation::DontActivate);
    scene->system.OptimizeBroadPhase();

    return [=, sphere = JPH::ShapeRefC(new JPH::SphereShape(radius))](const Float3 &start, const Float3 &move) {
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> closest;
        const JPH::RVec3 origin(vectorOf(start));
        const JPH::RShapeCast cast(sphere, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(origin), vectorOf(move));
        scene->system.GetNarrowPhaseQueryNoLock().CastShape(cast, {}, origin, closest);
        return closest.HadHit() ? closest.mHit.mFraction : 2.0F;
    };
}

PeerQuery makeJoltSweep(const std::vector<Float3> &corners, float radius)
{
    startJolt();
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

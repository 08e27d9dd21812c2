#pragma once

#include "core/unreal/map/Transform.h"
#include "core/world/ConvexHull.h"
#include "core/world/GameMap.h"
#include "core/world/HeightField.h"
#include "core/world/MeshTree.h"

#include <functional>

namespace dryfire::unreal {

/// What a mesh, a volume or a component collides with, before it is scaled and placed.
class CollisionShapes
{
public:
    /// Gets a collider that has its final size, and how to draw it. The solid's pose also places the collider.
    using Receiver = std::function<void(std::shared_ptr<const Collider>, const MapSolid &)>;

    /// Reads the simple collision of a BodySetup. It throws FileException.
    static CollisionShapes ofBodySetup(const Object &setup);
    /// Gives nothing unless the package is one of the engine's basic meshes, which no game's folder holds.
    static std::optional<CollisionShapes> ofEngineMesh(const std::string &package);

    /// The size is the full length of each side.
    void addBox(const Pose &pose, const Vector &size);
    void addSphere(const Vector &centre, double radius);
    /// The capsule lies along the pose's Z, and its height includes the caps.
    void addCapsule(const Pose &pose, double radius, double height);
    void addHull(const std::vector<Vector> &points);
    void setTriangles(TriangleMesh mesh, Sides sides);
    /// Its solid is placed without a mesh, since how fine that can be depends on the rest of the map.
    void setHeights(HeightField::Samples samples);
    /// The same with each point moved, as along a spline. Boxes become hulls, and round shapes only move.
    CollisionShapes bent(const std::function<Vector(const Vector &)> &bend) const;

    Bounds bounds() const;
    std::int64_t triangleCount() const { return m_triangles ? std::ssize(m_triangles->mesh().triangles()) : 0; }

    std::size_t count() const;
    /// Scales each shape as the engine does. A sphere stays round, and takes the smallest of the factors.
    void place(const Transform &transform, const Receiver &receive) const;

private:
    struct Primitive
    {
        ShapeForm form = ShapeForm::Box;
        /// This places its centre.
        Pose pose;
        Vector size;
    };

    static void placePrimitive(const Primitive &primitive, const Pose &pose, const Receiver &receive);

    std::vector<Primitive> m_primitives;
    std::vector<std::shared_ptr<const ConvexHull>> m_hulls;
    std::shared_ptr<const MeshTree> m_triangles;
    std::shared_ptr<const HeightField> m_heights;
    Sides m_sides = Sides::Front;
};

} // namespace dryfire::unreal

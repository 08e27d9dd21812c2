#pragma once

#include "core/files/FileException.h"
#include "core/unreal/config/GameConfig.h"
#include "core/unreal/map/CollisionShapes.h"
#include "core/unreal/map/MapConventions.h"
#include "core/unreal/map/Teams.h"
#include "core/unreal/objects/PackageStore.h"

// The state that the parts of the map reader share.

namespace dryfire::unreal {

/// Ends the reading of the whole map. Any other FileException only makes one part of it unresolved.
class MapRefusal : public FileException
{
public:
    using FileException::FileException;
};

/// A static mesh's collision, which all of its instances share.
struct MeshCollision
{
    CollisionShapes shapes;
    /// The preset that a component uses if it does not choose one.
    CollisionSetup setup;
    /// Unless this is empty, it says why the shapes are missing or are only an approximation.
    std::string whyUnresolved = {};
    Bounds bounds = {};
    /// Unless this is empty, it says why the game collides with fewer triangles.
    std::string whyApproximate = {};
};

/// A map while it is being read.
class MapDraft
{
public:
    MapDraft(PackageStore &packages, GameConfig gameConfig, MapConventions mapConventions);

    /// What is added from now on goes into a new layer.
    void beginLayer(const std::string &name, MapLayer::Loading loading);
    MapLayer &layer() { return map.layers.back(); }
    ObjectId addActor(const std::string &label);
    /// Adds the shapes once for each transform. It throws FileException at the first that is unusable.
    void addShapes(const CollisionShapes &shapes, const std::vector<Transform> &transforms, ObjectId actor,
                   const Blocking &blocking)
    {
        addApproximation({}, shapes, transforms, actor, blocking);
    }
    /// The same for simple shapes that only approximate a mesh whose triangles could not be read.
    void addApproximation(const std::string &mesh, const CollisionShapes &shapes,
                          const std::vector<Transform> &transforms, ObjectId actor, const Blocking &blocking);
    /// Adds a level's BSP as one body, on which a hit names the brush.
    void addBsp(const std::map<Object, TriangleMesh> &byBrush, const Transform &transform);
    /// Throws FileException if the map would have too many triangles with these.
    void spendTriangles(std::int64_t count);
    /// Takes a component's StaticMesh property.
    const MeshCollision &collisionOf(const Member &mesh);
    std::shared_ptr<const GameMap> finish();

    PackageStore &store;
    const GameConfig config;
    const MapConventions conventions;
    TeamRoster teams;
    /// What the conventions say of each class of actor that has been met.
    std::map<std::string, std::optional<ActorRole>> rolesByClass;
    GameMap map;

private:
    MeshCollision readMesh(const Member &reference);
    void finishLayer();

    /// The groups of the present layer, by the mesh that each approximates.
    std::map<std::string, std::pair<std::vector<Body>, std::vector<MapSolid>>> m_groups;
    std::size_t m_bodyCount = 0;
    std::int64_t m_triangleCount = 0;
    std::map<std::string, MeshCollision> m_meshes;
};

/// Throws FileException if the collider, at that pose, is out of the range of coordinates.
Body bodyAt(std::shared_ptr<const Collider> collider, const Pose &pose);
/// The actor's label, or else its name.
std::string labelOfActor(const Object &actor);
/// A failure as the reason of an unresolved part.
std::string reasonOf(const FileException &failed);

} // namespace dryfire::unreal

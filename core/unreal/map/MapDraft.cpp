#include "core/unreal/map/MapDraft.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/map/MeshTriangles.h"

#include <fmt/format.h>

namespace dryfire::unreal {

namespace {

Object bodySetupOf(const Object &mesh)
{
    if (const Object named = mesh.member("BodySetup").object())
        return named;
    const std::vector<Object> children = mesh.children();
    const auto found = std::ranges::find(children, "BodySetup", &Object::className);
    return found == children.end() ? Object() : *found;
}

} // namespace

std::string reasonOf(const FileException &failed)
{
    return failed.error({}).message();
}

MapDraft::MapDraft(PackageStore &packages, GameConfig gameConfig)
    : store(packages)
    , config(std::move(gameConfig))
{
    map.channels = config.collision.channels();
    map.gameGravity = config.gravity;
}

void MapDraft::finishLayer()
{
    for (auto &[mesh, group] : std::exchange(m_groups, {}))
        layer().groups.push_back({mesh, std::make_shared<BodyTree>(std::move(group.first)), std::move(group.second)});
}

void MapDraft::beginLayer(const std::string &name, MapLayer::Loading loading)
{
    finishLayer();
    map.layers.push_back({name, loading});
}

ObjectId MapDraft::addActor(const std::string &label)
{
    map.actors.push_back(label);
    return GameMap::idOfActor(map.actors.size() - 1);
}

void MapDraft::addApproximation(const std::string &mesh, const CollisionShapes &shapes,
                                const std::vector<Transform> &transforms, ObjectId actor, const Blocking &blocking)
{
    m_bodyCount += shapes.count() * transforms.size();
    if (m_bodyCount > limits::mapBodies)
        throw MapRefusal({}, fmt::format("The map has more than {} collision shapes.", limits::mapBodies),
                         "Open one of its sublevels by itself, or switch off the collision of its foliage.");
    std::vector<Body> &bodies = m_groups[mesh].first;
    std::vector<MapSolid> &solids = m_groups[mesh].second;
    const CollisionShapes::Receiver add = [&](std::shared_ptr<const Collider> collider, const MapSolid &solid) {
        const Bounds bounds = Pose{solid.pose.location, solid.pose.axes}.apply(collider->bounds());
        if (!(bounds.low.array() >= -limits::coordinate).all() || !(bounds.high.array() <= limits::coordinate).all()
            || bounds.isEmpty())
            throw FileException(
                {},
                fmt::format("It reaches further than {} km from the origin, or its transform is not a number.",
                            limits::coordinate / 1e5),
                "Correct it in Unreal.");
        bodies.push_back(
            {std::move(collider), solid.pose.location, solid.pose.axes, actor, ObjectClass::Level, blocking});
        solids.push_back(solid);
    };
    for (const Transform &transform : transforms)
        shapes.place(transform, add);
}

void MapDraft::spendTriangles(std::int64_t count)
{
    if (m_triangleCount + count > limits::triangles)
        throw FileException({}, fmt::format("With it, the map would have more than {} triangles.", limits::triangles),
                            {});
    m_triangleCount += count;
}

MeshCollision MapDraft::readMesh(const Member &reference)
{
    const std::string package = reference.referredPackage();
    MeshCollision collision{.setup = config.collision.preset("BlockAll")};
    try {
        if (std::optional<CollisionShapes> builtIn = CollisionShapes::ofEngineMesh(package)) {
            collision.shapes = std::move(*builtIn);
            return collision;
        }
        const Object mesh = reference.object();
        if (!mesh) {
            collision.whyUnresolved = store.whyNotLoaded(package);
            return collision;
        }
        const Member extended = mesh.member("ExtendedBounds");
        if (const std::optional<Vector> extent = extended["BoxExtent"].vector(); extent && extent->allFinite())
            collision.bounds = Bounds::around(extended["Origin"].vector().value_or(Vector::Zero()), *extent);
        const Object setup = bodySetupOf(mesh);
        collision.setup = config.collision.setupOf(setup.member("DefaultInstance"), collision.setup);
        collision.shapes = CollisionShapes::ofBodySetup(setup);
        const std::string complexity = setup.member("CollisionTraceFlag").text().value_or("CTF_UseDefault");
        if (complexity != "CTF_UseComplexAsSimple"
            && !(complexity == "CTF_UseDefault" && config.usesTrianglesByDefault))
            return collision;
        if (std::optional<TriangleMesh> triangles = readMeshTriangles(mesh)) {
            spendTriangles(std::ssize(triangles->triangles()));
            collision.shapes = {};
            collision.shapes.setTriangles(std::move(*triangles));
        } else {
            collision.whyUnresolved =
                fmt::format("{} collides by its triangles, which are packed with Oodle and cannot be read.", package);
        }
    } catch (const FileException &failed) {
        collision.whyUnresolved = fmt::format("{}: {}", package, reasonOf(failed));
    }
    if (!collision.whyUnresolved.empty() && collision.shapes.count() > 0)
        collision.whyUnresolved += " Its simple shapes stand in.";
    return collision;
}

const MeshCollision &MapDraft::collisionOf(const Member &mesh)
{
    const auto [entry, isNew] = m_meshes.try_emplace(lowerCase(mesh.referredPackage()));
    if (isNew)
        entry->second = readMesh(mesh);
    return entry->second;
}

std::shared_ptr<const GameMap> MapDraft::finish()
{
    finishLayer();
    for (const QString &file : store.filesRead() + config.files)
        map.sources.push_back(file.toStdString());
    return std::make_shared<GameMap>(std::move(map));
}

} // namespace dryfire::unreal

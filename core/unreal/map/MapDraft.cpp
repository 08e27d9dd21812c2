#include "core/unreal/map/MapDraft.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/mesh/MeshTriangles.h"

#include <fmt/format.h>

#include <ranges>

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

/// A large landscape is drawn through only some of its corners. It still collides with all of them.
void addLandscapeMeshes(GameMap &map)
{
    std::vector<std::pair<const HeightField *, MapSolid *>> parts;
    double triangles = 0;
    for (MapLayer &layer : map.layers) {
        for (BodyGroup &group : layer.groups) {
            for (std::size_t index = 0; index < group.solids.size(); ++index) {
                if (const auto *ground =
                        dynamic_cast<const HeightFieldCollider *>(group.bodies->bodies()[index].collider.get())) {
                    parts.emplace_back(&ground->field(), &group.solids[index]);
                    triangles += 2.0 * ground->field().quads() * ground->field().quads();
                }
            }
        }
    }
    const auto step = int(std::ceil(std::sqrt(triangles / limits::drawnLandscapeTriangles)));
    for (const auto &[field, solid] : parts)
        solid->mesh = std::make_shared<TriangleMesh>(field->mesh(step));
}

} // namespace

Body bodyAt(std::shared_ptr<const Collider> collider, const Pose &pose)
{
    const Bounds bounds = Pose{pose.location, pose.axes}.apply(collider->bounds());
    if (!(bounds.low.array() >= -limits::coordinate).all() || !(bounds.high.array() <= limits::coordinate).all()
        || bounds.isEmpty())
        throw FileException(
            {},
            fmt::format("It reaches further than {} km from the origin, or its transform is not a number.",
                        limits::coordinate / 1e5),
            "Correct it in Unreal.");
    return {std::move(collider), pose.location, pose.axes};
}

std::string reasonOf(const FileException &failed)
{
    return failed.error({}).message();
}

std::string labelOfActor(const Object &actor)
{
    try {
        const std::string label = actor.ownMember("ActorLabel").text().value_or("");
        return label.empty() ? actor.name() : label;
    } catch (const FileException &) {
        return actor.name();
    }
}

MapDraft::MapDraft(PackageStore &packages, GameConfig gameConfig, MapConventions mapConventions)
    : store(packages)
    , config(std::move(gameConfig))
    , conventions(std::move(mapConventions))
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
        Body &body = bodies.emplace_back(bodyAt(std::move(collider), solid.pose));
        body.object = actor;
        body.blocking = blocking;
        solids.push_back(solid);
    };
    for (const Transform &transform : transforms)
        shapes.place(transform, add);
    if (mesh.empty() && shapes.count() > 0)
        layer().partsRead += transforms.size();
}

void MapDraft::addBsp(const std::map<Object, TriangleMesh> &byBrush, const Transform &transform)
{
    TriangleMesh whole;
    const auto parts = std::make_shared<MeshParts>();
    for (const auto &[brush, mesh] : byBrush) {
        spendTriangles(std::ssize(mesh.triangles()));
        for (const Triangle &triangle : mesh.triangles())
            whole.add(triangle);
        parts->push_back({brush ? labelOfActor(brush) : "BSP", std::uint32_t(whole.triangles().size())});
    }
    CollisionShapes shapes;
    shapes.setTriangles(std::move(whole), Sides::Front);
    if (shapes.count() == 0 || transform.scale.isZero(1e-8))
        return;
    Blocking blocking = config.collision.preset("BlockAll").blocking;
    blocking.channels |= channels::drawnSolid;
    addShapes(shapes, {transform}, addActor("BSP"), blocking);
    Body &body = m_groups[{}].first.back();
    body.parts = parts;
    body.arePartsPatches = true;
    // The ids of parts count up, and those of actors down.
    for (const MeshPart &part : std::views::reverse(*parts))
        body.firstPart = addActor(part.name);
    layer().partsRead += parts->size() - 1;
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
        CollisionTriangles triangles = readMeshTriangles(mesh);
        spendTriangles(std::ssize(triangles.mesh.triangles()));
        collision.whyApproximate = triangles.whyApproximate;
        collision.shapes = {};
        collision.shapes.setTriangles(std::move(triangles.mesh),
                                      setup.member("bDoubleSidedGeometry").isTrue() ? Sides::Both : Sides::Front);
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
    addLandscapeMeshes(map);
    teams.assignTo(map);
    for (const QString &file : store.filesRead() + config.files)
        map.sources.push_back(file.toStdString());
    return std::make_shared<GameMap>(std::move(map));
}

} // namespace dryfire::unreal

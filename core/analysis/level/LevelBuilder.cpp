#include "core/analysis/level/LevelBuilder.h"

#include "core/analysis/level/MeshFilter.h"
#include "core/analysis/level/MeshPose.h"
#include "core/model/Names.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// The ids of mesh parts lie above those of all assets.
constexpr int firstPartId = 1 << 30;

template <typename T>
const T *readWithoutError(const std::map<std::string, Result<T>> &results, const std::string &path)
{
    const auto found = results.find(path);
    return found != results.end() && found->second ? &*found->second : nullptr;
}

Blocking blockingOf(const LevelPart &part, Blocking whenColliding = {})
{
    whenColliding.channels =
        (part.collides ? whenColliding.channels & channels::all : 0) | (part.isVisible ? channels::drawnSolid : 0);
    return whenColliding;
}

/// Collects one level's objects and bodies.
class LevelDraft
{
public:
    LevelDraft(AssetId id, const LevelData *owner, const std::shared_ptr<const GameMap> *map)
    {
        m_level->id = id;
        if (!map)
            return;
        m_level->map = *map;
        m_level->teams = owner->teams;
        for (const MapLayer &layer : (*map)->layers) {
            if (&layer != &(*map)->layers.front() && isSwitchedOff(*owner, layer))
                continue;
            m_level->layers.push_back(&layer);
            for (const BodyGroup &group : layer.groups)
                m_level->groups.push_back(&group);
            for (const UnresolvedPart &part : layer.unresolved)
                m_level->unresolved.push_back(&part);
        }
    }

    void reserve(std::size_t objects)
    {
        m_level->objects.reserve(objects);
        m_bodies.reserve(objects);
    }

    void addShape(const Shape &shape, const std::vector<std::shared_ptr<const Collider>> &solids)
    {
        const Pose pose{toVector(shape.location), axesOf(shape.rotation)};
        m_level->objects.push_back({shape.id, shape, {shape.form, toVector(shape.size), shape.steps}, {}, pose});
        for (const auto &solid : solids)
            m_bodies.push_back({solid, pose.location, pose.axes, objectIdOf(shape.id),
                                shape.form == ShapeForm::Pawn ? ObjectClass::Pawn : ObjectClass::Level,
                                blockingOf(shape)});
    }

    void addMesh(const LevelMesh &mesh, const MeshFile &file)
    {
        const Pose pose = poseOf(mesh, file);
        if (mesh.standsInFor.empty())
            return placeMesh(mesh, file, pose, nullptr);
        const auto replaced = std::ranges::stable_partition(m_level->unresolved, [&](const UnresolvedPart *part) {
            return !equalIgnoringCase(part->source, mesh.standsInFor);
        });
        for (const UnresolvedPart *part : replaced) {
            if (part->kind == UnresolvedPart::Kind::StaticMesh) {
                for (const Pose &instance : part->poses)
                    placeMesh(mesh, file, instance.apply(pose), part);
            } else if (part == replaced.front()) {
                placeMesh(mesh, file, pose, part);
            }
        }
        m_level->unresolved.erase(replaced.begin(), replaced.end());
        std::erase_if(m_level->groups,
                      [&](const BodyGroup *group) { return equalIgnoringCase(group->approximates, mesh.standsInFor); });
    }

    std::shared_ptr<const Level> finish()
    {
        World::Trees trees;
        if (!m_bodies.empty())
            trees.push_back(std::make_shared<BodyTree>(std::move(m_bodies)));
        for (const BodyGroup *group : m_level->groups)
            trees.push_back(group->bodies);
        m_level->collision = World(std::move(trees));
        m_level->visible = m_level->collision.on({channels::drawnSolid | channels::drawnAsInvisibleWall});
        return m_level;
    }

private:
    /// A stand-in blocks what the part that it replaces does, and is hit under the name of that part's actor.
    void placeMesh(const LevelMesh &mesh, const MeshFile &file, const Pose &pose, const UnresolvedPart *replaced)
    {
        m_level->objects.push_back({mesh.id, mesh, {}, file, pose});
        const Blocking blocking = blockingOf(mesh, replaced ? replaced->blocking : Blocking());
        const auto addBody = [&](const std::shared_ptr<const MeshTree> &tree,
                                 const std::shared_ptr<const MeshParts> &parts, Sides sides, ChannelMask mask) {
            if (!(blocking.channels & mask) || tree->mesh().triangles().empty())
                return;
            Body &body = m_bodies.emplace_back(Body{std::make_shared<MeshCollider>(tree, pose.scale, sides),
                                                    pose.location,
                                                    pose.axes,
                                                    objectIdOf(mesh.id),
                                                    ObjectClass::Level,
                                                    {blocking.channels & mask, blocking.objectType}});
            if (replaced && replaced->actor != ObjectId::None) {
                body.object = replaced->actor;
            } else if (parts) {
                body.parts = parts;
                body.firstPart = ObjectId(std::exchange(m_nextPartId, m_nextPartId + int(parts->size())));
                m_level->partRanges.push_back({body.firstPart, mesh.id, parts});
            }
        };
        addBody(file.collision, file.collisionParts, mesh.isTwoSided ? Sides::Both : Sides::Front, channels::all);
        addBody(file.drawn, file.drawnParts, Sides::Both, channels::drawnSolid);
    }

    std::shared_ptr<Level> m_level = std::make_shared<Level>();
    std::vector<Body> m_bodies;
    int m_nextPartId = firstPartId;
};

} // namespace

std::shared_ptr<const Level> LevelBuilder::build(const Project &project, const LevelFiles &files, AssetId level)
{
    const auto *owner = project.find<LevelAsset>(level);
    const std::shared_ptr<const GameMap> *map = owner ? readWithoutError(files.maps, owner->map) : nullptr;
    std::vector<Source> sources;
    for (const auto &asset : project.assets()) {
        const auto *mesh = asset->as<LevelMesh>();
        if (const MeshFile *file = mesh ? readWithoutError(files.meshes, mesh->file) : nullptr) {
            if (levelOf(*mesh).value_or(level) == level && checkExtent(*mesh, *file))
                sources.emplace_back(asset, file->drawn);
        } else if (asset->id == level || (asset->as<Shape>() && asset->as<Shape>()->level == level)) {
            sources.emplace_back(asset, asset->id == level && map ? *map : nullptr);
        }
    }
    if (m_level && sources == m_sources)
        return m_level;

    LevelDraft draft(level, owner, map);
    draft.reserve(sources.size());
    std::map<ShapeKey, Solids> earlier = std::exchange(m_solids, {});
    std::map<FilterKey, MeshFile> earlierFiles = std::exchange(m_filtered, {});
    for (const auto &[asset, content] : sources) {
        if (const auto *mesh = asset->as<LevelMesh>())
            draft.addMesh(*mesh, filtered(*files.meshes.at(mesh->file), mesh->leftOut, earlierFiles));
        else if (const auto *shape = asset->as<Shape>())
            draft.addShape(*shape, solidsFor(*shape, earlier));
    }
    m_sources = std::move(sources);
    m_level = draft.finish();
    return m_level;
}

const LevelBuilder::Solids &LevelBuilder::solidsFor(const Shape &shape, std::map<ShapeKey, Solids> &earlier)
{
    const ShapeKey key{shape.form, shape.size.x, shape.size.y, shape.size.z, shape.steps};
    m_solids.insert(earlier.extract(key));
    Solids &solids = m_solids[key];
    if (solids.empty())
        solids = solidsOf({shape.form, toVector(shape.size), shape.steps});
    return solids;
}

const MeshFile &LevelBuilder::filtered(const MeshFile &file, const std::string &leftOut,
                                       std::map<FilterKey, MeshFile> &earlier)
{
    const FilterKey key{file.drawn, leftOut};
    m_filtered.insert(earlier.extract(key));
    const auto found = m_filtered.find(key);
    return (found != m_filtered.end() ? found : m_filtered.emplace(key, withoutParts(file, leftOut)).first)->second;
}

std::string assumptionAbout(const LevelMeshData &mesh, const MeshFile &file)
{
    const bool assumesUnits = mesh.units == LevelUnits::FromFile;
    const bool assumesUp = mesh.up == UpAxis::FromFile;
    if (file.statesUnits || (!assumesUnits && !assumesUp))
        return {};
    return fmt::format("An OBJ states no units or up axis, so Dryfire assumes {}.",
                       assumesUnits && assumesUp ? "metres and Y up"
                           : assumesUnits        ? "metres"
                                                 : "Y up");
}

} // namespace dryfire

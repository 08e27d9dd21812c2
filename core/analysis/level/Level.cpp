#include "core/analysis/level/Level.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

const MeshFile *fileOf(const Asset &asset, const MeshLibrary &library)
{
    const auto *mesh = asset.as<LevelMesh>();
    const auto found = mesh ? library.find(mesh->file) : library.end();
    return found != library.end() && found->second ? &*found->second : nullptr;
}

double unitLengthOf(const LevelMesh &mesh, const MeshFile &file)
{
    switch (mesh.units) {
    case LevelUnits::Metres:
        return 100;
    case LevelUnits::Centimetres:
        return 1;
    case LevelUnits::Custom:
        return mesh.centimetresPerUnit;
    case LevelUnits::FromFile:
        break;
    }
    return file.centimetresPerUnit;
}

Pose poseOf(const LevelMesh &mesh, const MeshFile &file)
{
    // The stored (x, z, y) is right for Y up, and Z up wants (x, -y, z).
    const Matrix upright =
        mesh.up == UpAxis::FromFile ? file.upright : axesOf({0, 0, mesh.up == UpAxis::Z ? -90.0 : 0.0});
    return {toVector(mesh.location), axesOf(mesh.rotation) * upright,
            upright.cwiseAbs().transpose() * toVector(mesh.scale) * unitLengthOf(mesh, file)};
}

void addMesh(Level &level, const LevelMesh &mesh, const MeshFile &file)
{
    const Pose pose = poseOf(mesh, file);
    level.objects.push_back({mesh.id, mesh, {}, file, pose});
    if (mesh.collides)
        level.collision.add(
            std::make_shared<MeshCollider>(file.collision, pose.scale, mesh.isTwoSided ? Sides::Both : Sides::Front),
            pose, objectIdOf(mesh.id));
    if (mesh.isVisible)
        level.visible.add(std::make_shared<MeshCollider>(file.drawn, pose.scale, Sides::Both), pose,
                          objectIdOf(mesh.id));
}

} // namespace

Bounds LevelObject::ownBounds() const
{
    return file ? file->drawn->mesh().bounds() : Bounds::around({0, 0, shape.size.z() / 2}, shape.size / 2);
}

const LevelObject *Level::find(AssetId id) const
{
    const auto found = std::ranges::find(objects, id, &LevelObject::id);
    return found == objects.end() ? nullptr : &*found;
}

std::string Scene::nameOf(ObjectId object) const
{
    const Asset *asset = project.find(assetIdOf(object));
    return asset ? asset->name : "the level";
}

std::shared_ptr<const Level> LevelBuilder::build(const Project &project, const MeshLibrary &library)
{
    std::vector<Source> sources;
    for (const auto &asset : project.assets()) {
        if (const MeshFile *file = fileOf(*asset, library); file || asset->as<Shape>())
            sources.emplace_back(asset, file ? file->drawn : nullptr);
    }
    if (m_level && sources == m_sources)
        return m_level;

    const auto level = std::make_shared<Level>();
    std::map<ShapeKey, Solids> earlier = std::exchange(m_solids, {});
    for (const auto &[asset, tree] : sources) {
        if (tree)
            addMesh(*level, *asset->as<LevelMesh>(), *fileOf(*asset, library));
        else
            addShape(*level, *asset->as<Shape>(), earlier);
    }
    m_sources = std::move(sources);
    m_level = level;
    return level;
}

void LevelBuilder::addShape(Level &level, const Shape &shape, std::map<ShapeKey, Solids> &earlier)
{
    const ShapeGeometry geometry{shape.form, toVector(shape.size), shape.steps};
    const Pose pose{toVector(shape.location), axesOf(shape.rotation)};
    level.objects.push_back({shape.id, shape, geometry, {}, pose});

    const ShapeKey key{shape.form, shape.size.x, shape.size.y, shape.size.z, shape.steps};
    m_solids.insert(earlier.extract(key));
    Solids &solids = m_solids[key];
    if (solids.empty())
        solids = solidsOf(geometry);
    const ObjectClass objectClass = shape.form == ShapeForm::Pawn ? ObjectClass::Pawn : ObjectClass::Level;
    for (const auto &solid : solids) {
        if (shape.collides)
            level.collision.add(solid, pose, objectIdOf(shape.id), objectClass);
        if (shape.isVisible)
            level.visible.add(solid, pose, objectIdOf(shape.id), objectClass);
    }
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

#pragma once

#include "core/model/Error.h"
#include "core/model/LevelAssets.h"
#include "core/model/Project.h"
#include "core/world/MeshFile.h"
#include "core/world/Shapes.h"
#include "core/world/World.h"

#include <map>

namespace dryfire {

/// The files that a project's meshes name, by path, as far as they have been read.
using MeshLibrary = std::map<std::string, Result<MeshFile>>;

/// One shape or mesh, placed.
struct LevelObject
{
    AssetId id = AssetId::None;
    LevelPart part;
    /// A shape's geometry has its size, so its pose has no scale.
    ShapeGeometry shape = {};
    /// Set for a mesh, in place of the shape.
    std::optional<MeshFile> file = {};
    Pose pose = {};

    /// Before the pose.
    Bounds ownBounds() const;
};

/// A project's shapes and meshes, ready to be traced. Objects have their assets' ids.
struct Level
{
    std::vector<LevelObject> objects;
    World collision;
    /// What is drawn, for picking.
    World visible;

    const LevelObject *find(AssetId id) const;
};

/// What a preview is computed from. Immutable, so it can be handed to another thread.
struct Scene
{
    Project project;
    std::shared_ptr<const Level> level;

    const World &world() const { return level->collision; }
    /// For a sentence.
    std::string nameOf(ObjectId object) const;
};

inline ObjectId objectIdOf(AssetId asset)
{
    return ObjectId(int(asset));
}

inline AssetId assetIdOf(ObjectId object)
{
    return AssetId(int(object));
}

/// Keeps what it can from one build to the next, and returns the same level while nothing in it has changed.
class LevelBuilder
{
public:
    /// A mesh whose file is not in the library is left out.
    std::shared_ptr<const Level> build(const Project &project, const MeshLibrary &library);

private:
    using Solids = std::vector<std::shared_ptr<const Collider>>;
    using ShapeKey = std::tuple<ShapeForm, double, double, double, int>;
    using Source = std::pair<std::shared_ptr<const Asset>, std::shared_ptr<const MeshTree>>;

    void addShape(Level &level, const Shape &shape, std::map<ShapeKey, Solids> &earlier);

    std::vector<Source> m_sources;
    std::map<ShapeKey, Solids> m_solids;
    std::shared_ptr<const Level> m_level;
};

/// What had to be assumed about a mesh's file, as a sentence, or nothing.
std::string assumptionAbout(const LevelMeshData &mesh, const MeshFile &file);

} // namespace dryfire

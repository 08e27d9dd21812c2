#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// Keeps what it can from one build to the next, and returns the same level while nothing in it has changed.
class LevelBuilder
{
public:
    /// A map or a mesh whose file has not been read is left out.
    std::shared_ptr<const Level> build(const Project &project, const LevelFiles &files, AssetId level = AssetId::None);

private:
    using Solids = std::vector<std::shared_ptr<const Collider>>;
    using ShapeKey = std::tuple<ShapeForm, double, double, double, int>;
    /// An asset, and what was read from its file.
    using Source = std::pair<std::shared_ptr<const Asset>, std::shared_ptr<const void>>;

    using FilterKey = std::pair<std::shared_ptr<const MeshTree>, std::string>;

    const MeshFile &filtered(const MeshFile &file, const std::string &leftOut, std::map<FilterKey, MeshFile> &earlier);
    const Solids &solidsFor(const Shape &shape, std::map<ShapeKey, Solids> &earlier);

    std::vector<Source> m_sources;
    std::map<ShapeKey, Solids> m_solids;
    std::map<FilterKey, MeshFile> m_filtered;
    std::shared_ptr<const Level> m_level;
};

/// Builds a level once.
inline Scene sceneOf(const Project &project, const LevelFiles &files = {}, AssetId level = AssetId::None)
{
    return {project, LevelBuilder().build(project, files, level)};
}

/// What had to be assumed about a mesh's file, as a sentence, or nothing.
std::string assumptionAbout(const LevelMeshData &mesh, const MeshFile &file);

} // namespace dryfire

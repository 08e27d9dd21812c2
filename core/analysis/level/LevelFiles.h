#pragma once

#include "core/model/Error.h"
#include "core/model/Project.h"
#include "core/world/GameMap.h"
#include "core/world/MeshFile.h"

#include <set>

namespace dryfire {

/// A file that a level is built from.
struct LevelFile
{
    enum class Kind { Map, Mesh };

    Kind kind = Kind::Mesh;
    std::string path;

    auto operator<=>(const LevelFile &) const = default;
};

/// The files that a project's levels name, by path, as far as they have been read.
struct LevelFiles
{
    std::map<std::string, Result<MeshFile>> meshes = {};
    std::map<std::string, Result<std::shared_ptr<const GameMap>>> maps = {};

    /// Whether reading it has been tried.
    bool has(const LevelFile &file) const;
    /// Gives null unless reading it has failed.
    const Error *errorOf(const LevelFile &file) const;
    /// Takes the other's files in place of its own.
    void update(const LevelFiles &other);
};

/// The file that a level or a mesh refers to.
std::optional<LevelFile> fileOf(const Asset &asset);
/// The level itself, unless it is the main one, then its meshes, and the stand-ins if it has a map.
std::vector<const Asset *> assetsWithFiles(const Project &project, AssetId level);
std::set<LevelFile> filesNeededBy(const Project &project, AssetId level);
/// The levels in which anything is placed.
std::set<AssetId> levelsInUse(const Project &project);

} // namespace dryfire

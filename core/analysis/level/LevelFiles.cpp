#include "core/analysis/level/LevelFiles.h"

#include "core/model/LevelAssets.h"

namespace dryfire {

bool LevelFiles::has(const LevelFile &file) const
{
    return file.kind == LevelFile::Kind::Map ? maps.contains(file.path) : meshes.contains(file.path);
}

const Error *LevelFiles::errorOf(const LevelFile &file) const
{
    const auto errorIn = [&](const auto &results) {
        const auto found = results.find(file.path);
        return found == results.end() || found->second ? nullptr : &found->second.error();
    };
    return file.kind == LevelFile::Kind::Map ? errorIn(maps) : errorIn(meshes);
}

void LevelFiles::update(const LevelFiles &other)
{
    for (const auto &[path, mesh] : other.meshes)
        meshes.insert_or_assign(path, mesh);
    for (const auto &[path, map] : other.maps)
        maps.insert_or_assign(path, map);
}

std::optional<LevelFile> fileOf(const Asset &asset)
{
    if (const auto *mesh = asset.as<LevelMesh>())
        return LevelFile{LevelFile::Kind::Mesh, mesh->file};
    const auto *level = asset.as<LevelAsset>();
    return level && !level->map.empty() ? std::optional(LevelFile{LevelFile::Kind::Map, level->map}) : std::nullopt;
}

std::vector<const Asset *> assetsWithFiles(const Project &project, AssetId level)
{
    std::vector<const Asset *> assets;
    const auto *owner = project.find<LevelAsset>(level);
    const bool hasMap = owner && !owner->map.empty();
    if (hasMap)
        assets.push_back(owner);
    for (const LevelMesh *mesh : project.all<LevelMesh>()) {
        if (mesh->standsInFor.empty() ? mesh->level == level : hasMap)
            assets.push_back(mesh);
    }
    return assets;
}

std::set<LevelFile> filesNeededBy(const Project &project, AssetId level)
{
    std::set<LevelFile> files;
    for (const Asset *asset : assetsWithFiles(project, level))
        files.insert(*fileOf(*asset));
    return files;
}

std::set<AssetId> levelsInUse(const Project &project)
{
    std::set<AssetId> levels;
    for (const auto &asset : project.assets()) {
        if (const std::optional<AssetId> level = levelOf(*asset); level && *level != asset->id)
            levels.insert(*level);
    }
    return levels;
}

} // namespace dryfire

#include "core/formats/level/LevelReader.h"

#include "core/files/Text.h"
#include "core/formats/level/MeshReader.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/GameFolder.h"
#include "core/unreal/map/MapReader.h"

namespace dryfire {

LevelFiles readLevelFile(const LevelFile &file, const Progress &progress)
{
    LevelFiles read;
    if (file.kind == LevelFile::Kind::Map)
        read.maps.emplace(file.path,
                          profileOfGame(GameFolder::around(toQString(file.path))).and_then([&](const Profile &profile) {
                              return readMap(toQString(file.path), progress, profile.maps);
                          }));
    else
        read.meshes.emplace(file.path, readMeshFile(toQString(file.path), progress));
    return read;
}

LevelFiles readLevels(const Project &project, const std::set<AssetId> &levels)
{
    LevelFiles files;
    for (const AssetId level : levels) {
        for (const LevelFile &file : filesNeededBy(project, level)) {
            if (!files.has(file))
                files.update(readLevelFile(file));
        }
    }
    return files;
}

} // namespace dryfire

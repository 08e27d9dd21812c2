#include "core/formats/level/LevelReader.h"

#include "core/files/Text.h"
#include "core/formats/level/MeshReader.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/GameFolder.h"
#include "core/unreal/map/MapReader.h"

#include <QFileInfo>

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

Result<LevelFiles> readOtherVersion(const Project &project, AssetId level, const std::string &path,
                                    const Progress &progress)
{
    const QFileInfo info(toQString(path));
    const LevelFile other{info.suffix().toLower() == "umap" ? LevelFile::Kind::Map : LevelFile::Kind::Mesh,
                          info.absoluteFilePath().toStdString()};
    std::set<LevelFile> own = filesNeededBy(project, level);
    std::erase_if(own, [&](const LevelFile &file) { return file.kind != other.kind; });
    if (own.size() > 1)
        std::erase_if(
            own, [&](const LevelFile &file) { return QFileInfo(toQString(file.path)).fileName() != info.fileName(); });
    if (own.size() != 1)
        return failure({path,
                        {},
                        "It is not clear which of the level's files this is a version of.",
                        "Choose a .umap for a map, or a mesh file with the name of one of the level's."});
    const LevelFiles read = readLevelFile(other, progress);
    if (const Error *error = read.errorOf(other))
        return failure(*error);
    LevelFiles files;
    if (other.kind == LevelFile::Kind::Map)
        files.maps.emplace(own.begin()->path, read.maps.at(other.path));
    else
        files.meshes.emplace(own.begin()->path, read.meshes.at(other.path));
    return files;
}

} // namespace dryfire

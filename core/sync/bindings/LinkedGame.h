#pragma once

#include "core/discovery/GameFile.h"
#include "core/unreal/GameFolder.h"
#include "core/unreal/config/GameConfig.h"
#include "core/unreal/objects/PackageStore.h"

namespace dryfire {

/// The files that a project is compared with and applied to: those of its game or of another copy of it, or, if it has
/// no game, the single files that it was imported from.
///
/// Each file is read once, so make a new one to see changes on disk. Use it on one thread at a time.
class LinkedGame
{
public:
    /// Fails if the project's game is no longer where it was, or if its profile has a mistake.
    static Result<LinkedGame> of(const Project &project);
    /// Opens a copy of the game. A project whose own game is gone, or that never had one, takes this for its own.
    static Result<LinkedGame> ofCopy(Project &project, const QString &path);

    /// Opens another game or copy as it is, and changes nothing in the project.
    static Result<LinkedGame> at(const Project &project, const GameFolder &folder);

    const std::optional<GameFolder> &folder() const { return m_folder; }
    const Profile &profile() const { return *m_profile; }
    /// These two give an empty path where the address leads nowhere in the game.
    QString fileOfCurve(const Project &project, const CurveData &curve) const;
    QString fileOfDataAsset(const Project &project, const std::string &package) const;
    Origin originOf(const QString &file) const { return m_folder ? m_origin : file.toStdString(); }

    /// Gives null if there is no such file.
    const Result<GameFile> *read(const QString &file) const;
    /// These give null unless the file is sound and holds what is asked for.
    const GameFile *readCurve(const QString &file) const;
    const GameFile *readRows(const QString &file) const;
    /// The bytes from which a file was compared, or nothing if there is no such file.
    std::optional<QByteArray> bytesOf(const QString &file) const;
    /// Only a game with a folder has these two.
    unreal::PackageStore &packages() const;
    const Result<unreal::GameConfig> &config() const;
    /// Counts a file among those that have been read.
    void watch(const QString &file) const;
    /// Every file that has been asked for, whether or not it exists.
    QStringList filesRead() const;

private:
    LinkedGame() = default;

    std::optional<GameFolder> m_folder;
    Origin m_origin;
    std::shared_ptr<const Profile> m_profile = std::make_shared<Profile>(shippedProfile());
    mutable std::map<QString, std::optional<Result<GameFile>>> m_files;
    mutable std::shared_ptr<unreal::PackageStore> m_packages;
    mutable std::set<QString> m_watched;
    mutable std::optional<Result<unreal::GameConfig>> m_config;
};

/// Another origin starts from the ancestors of the project's own game.
std::optional<Ancestor> ancestorAt(const Project &project, const Origin &origin, const Address &address);

/// Whether the project has a game, or came from single .uasset files.
bool isLinked(const Project &project);
bool isOwnGame(const Project &project, const QString &folder);
/// Whether any asset that the project has an ancestor for is in this folder.
bool holdsLinkedAssets(const GameFolder &folder, const Project &project);
/// Makes a folder the project's own game, and points the curves and the levels at their files in it.
void adoptGame(Project &project, const GameFolder &folder);

} // namespace dryfire

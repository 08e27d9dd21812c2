#pragma once

#include "core/unreal/GameFolder.h"
#include "core/sync/LinkedValues.h"
#include "core/discovery/GameFile.h"

namespace dryfire {

/// Where the game keeps one asset, and under which origin the project keeps its base.
struct GamePlace
{
    Origin origin;
    GameAddress address;
    /// It is empty when the address leads nowhere in the game.
    QString file;
};

/// The files that a project is compared with and applied to: those of its game or of another copy of it, or, if it has
/// no game, the single files that it was imported from.
///
/// Each file is read once, so make a new one to see changes on disk. Use it on one thread at a time.
class LinkedGame
{
public:
    /// Fails if the project's game is no longer where it was.
    static Result<LinkedGame> of(const Project &project);
    /// Opens a copy of the game. A project whose own game is gone, or that never had one, takes this for its own.
    static Result<LinkedGame> ofCopy(Project &project, const QString &path);

    const std::optional<GameFolder> &folder() const { return m_folder; }
    /// These give nothing for an asset that has no file of its own in a project without a game.
    std::optional<GamePlace> placeOfCurve(const Project &project, const CurveData &curve) const;
    std::optional<GamePlace> placeOfRow(const Project &project, const GameAddress &address) const;
    Origin originOf(const QString &file) const { return m_folder ? m_origin : file.toStdString(); }
    /// The data assets that the project's rows are or were in.
    std::vector<GamePlace> dataAssets(const Project &project) const;

    /// Gives null if there is no such file.
    const Result<GameFile> *read(const QString &file) const;
    /// These give null unless the file is sound and holds what is asked for.
    const GameFile *readCurve(const QString &file) const;
    const GameFile *readRows(const QString &file) const;
    /// Only a game with a folder has these.
    unreal::PackageStore &packages() const;
    /// Every file that has been asked for, whether or not it exists.
    QStringList filesRead() const;

private:
    LinkedGame() = default;

    std::optional<GameFolder> m_folder;
    Origin m_origin;
    mutable std::map<QString, std::optional<Result<GameFile>>> m_files;
    mutable std::shared_ptr<unreal::PackageStore> m_packages;
};

/// Whether the project has a game, or came from single .uasset files.
bool isLinked(const Project &project);
bool isOwnGame(const Project &project, const QString &folder);
/// Whether any asset that the project has a base for is in this folder.
bool holdsLinkedAssets(const GameFolder &folder, const Project &project);
/// Makes a folder the project's own game, and points the curves and the levels at their files in it.
void adoptGame(Project &project, const GameFolder &folder);

} // namespace dryfire

#pragma once

#include "core/sync/GameStatus.h"
#include "core/sync/apply/Apply.h"
#include "core/sync/import/Import.h"

#include <QMap>
#include <QTemporaryDir>

namespace dryfire::test {

/// Writes a small game's Content folder under `parent` and returns its path. It holds the curves CV_Test (pitch 0.4,
/// 0.5 and 0.6) and Kick_1 (the triangle), DA_Recoil with Weapon.Rifle and Weapon.Pistol, DA_Punch with Damage.Bullet,
/// and an unrelated T_Wall.
QString writeGameFolder(const QString &parent);
/// The same with a .uproject, whose path it returns, and a Config folder that registers the rifle's tag.
QString writeUnrealProject(const QString &parent);

/// The content of each file under a folder, by its relative path.
using FolderContent = QMap<QString, QByteArray>;
FolderContent readFolder(const QString &folder);
/// Leaves the folder with exactly these files.
void writeFolder(const QString &folder, const FolderContent &content);

/// Sets the value of a key in the first channel of a curve's file, as a teammate would in Unreal.
void setKeyInGame(const QString &file, std::size_t key, float value);
/// The same for one field of a weapon's row.
void setFieldInGame(const QString &file, const std::string &weapon, const std::string &key, const GameValue &value);
void setKey(Project &project, const std::string &curve, std::size_t key, float value);

Project importedFrom(const QString &path);

/// The names of the files that a plan writes, and a line for each thing that it leaves out.
QStringList filesOf(const ApplyPlan &plan);
QString reasonsOf(const ApplyPlan &plan);

/// The small game as an Unreal project in a temporary folder, and a project beside it that was imported from it.
struct LinkedProject
{
    QTemporaryDir folder;
    QString root = folder.filePath("Game");
    QString uproject = writeUnrealProject(root);
    QString path = folder.filePath("Tuning.dryfire");
    Project project = importedFrom(uproject);

    QString file(const QString &asset) const { return root + "/Content/" + asset + ".uasset"; }
    /// Leaves out the backups.
    FolderContent gameFiles() const;
    const Weapon &weapon(const std::string &name = "Weapon.Rifle") const { return *project.findNamed<Weapon>(name); }
    void editRifle(const std::function<void(Weapon &)> &change) { project.update<Weapon>(weapon().id, change); }
    /// Adds a copy of the rifle with a new pattern of two keys, which has the name that the editor would give it.
    void addWeapon(const std::string &name);

    /// Each change's state and asset, as in "ours CV_Test", sorted.
    QStringList status() const;
    /// The first change of this asset. It throws if there is none.
    GameChange changeOf(const std::string &asset) const;
    ImportReport import(const ImportChoice &choice = {});
    /// These two save the project first, and open it again afterwards.
    Result<ApplyPlan> apply(const ApplyRequest &request = {}, const Progress &progress = {});
    Result<> restore(const Progress &progress = {}, std::optional<int> backTo = {});
};

} // namespace dryfire::test

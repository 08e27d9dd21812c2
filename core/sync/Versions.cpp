#include "core/sync/Versions.h"

#include "core/files/Text.h"
#include "core/sync/GameStatus.h"
#include "core/sync/import/Import.h"

#include <QFileInfo>

namespace dryfire {

Result<Project> versionInGame(const Project &project, const QString &game, const Progress &progress)
{
    return scanForImport({game}, progress).and_then([&](const ImportScan &scan) -> Result<Project> {
        if (scan.firstGame().isEmpty())
            return failure({game.toStdString(),
                            {},
                            "This is neither a project nor a game.",
                            "Name a .dryfire file, a .uproject, or the folder that holds Content."});
        const GameFolder folder(scan.firstGame());
        Project version = holdsLinkedAssets(folder, project) ? project : Project();
        importInto(version, scan, {Take::Theirs});
        return LinkedGame::at(version, folder).map([&](const LinkedGame &linked) {
            pullFromGame(version, linked, {Take::FreshImport});
            return version;
        });
    });
}

Result<Project> versionBefore(const Project &project, std::span<const Journal> applies)
{
    std::map<QString, QString> backups;
    for (const Journal &journal : applies) {
        for (const Journal::File &file : journal.files) {
            const QString backup = file.before.empty() ? QString() : journal.backupOf(file);
            if (fingerprintOfFile(backup) != file.before)
                return failure({backup.toStdString(),
                                {},
                                "This backup is missing or damaged.",
                                "Compare with a copy of the game from version control."});
            backups[file.path] = backup;
        }
    }
    GameFolder folder(toQString(settingsOf(project).gameFolder));
    folder.setStandIns(backups);
    return LinkedGame::at(project, folder).map([&](const LinkedGame &game) {
        Project version = project;
        pullFromGame(version, game, {Take::FreshImport});
        return version;
    });
}

} // namespace dryfire

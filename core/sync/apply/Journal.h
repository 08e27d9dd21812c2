#pragma once

#include "core/files/FileWrites.h"
#include "core/sync/apply/ApplyPlan.h"

#include <QDateTime>

namespace dryfire {

/// The record of one apply. It lies with the backups in a numbered folder under the game's Saved/Dryfire/Backups.
struct Journal
{
    struct File
    {
        QString path;
        /// These are fingerprints. The first is empty for a file that was added.
        std::string before;
        std::string after;
        std::vector<Agreement> agreements;
        /// The names of the assets that it was changed for.
        QStringList assets = {};
    };

    QString folder;
    int number = 0;
    QDateTime time = {};
    /// The file of the project that was applied, if it had one.
    QString project = {};
    /// They are in the order in which they were written.
    std::vector<File> files = {};
    bool isRestored = false;

    QStringList assets() const;
    QString backupOf(const File &file) const;
    FileWrite write() const;
    FileWrite markAsRestored() const;
};

/// The folder that holds the numbered ones. A project without a game keeps it beside the first of its files.
QString backupsFolderOf(const Project &project, const LinkedGame &game);
/// The latest comes first. One that cannot be read is its error.
std::vector<Result<Journal>> readJournals(const QString &backups, const LinkedGame &game);
Journal nextJournal(const QString &backups);
/// Deletes all but the latest twenty.
void removeOldJournals(const QString &backups);

} // namespace dryfire

#pragma once

#include "core/files/FileWrites.h"
#include "core/sync/ApplyPlan.h"

namespace dryfire {

/// The record of one apply. It lies with the backups in a numbered folder under the game's Saved/Dryfire/Backups, which
/// Unreal and version control ignore.
struct Journal
{
    struct File
    {
        QString path;
        /// These are fingerprints. The first is empty for a file that was added.
        std::string before;
        std::string after;
        std::vector<Agreement> agreements;
    };

    QString folder;
    /// The file of the project that was applied, if it had one.
    QString project = {};
    /// They are in the order in which they were written.
    std::vector<File> files = {};
    bool isRestored = false;

    QString backupOf(const File &file) const;
    FileWrite write() const;
    FileWrite markAsRestored() const;
};

/// The folder that holds the numbered ones. A project without a game keeps it beside the first of its files.
QString backupsFolderOf(const Project &project, const LinkedGame &game);
/// Gives nothing if there has been no apply.
Result<std::optional<Journal>> readLastJournal(const QString &backups, const LinkedGame &game);
Journal nextJournal(const QString &backups);
/// Deletes all but the latest twenty.
void removeOldJournals(const QString &backups);

} // namespace dryfire

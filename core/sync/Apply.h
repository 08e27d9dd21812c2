#pragma once

#include "core/sync/ApplyPlan.h"
#include "core/formats/project/ProjectFile.h"

// Writes a plan into the game, and takes the last one back.
namespace dryfire {

/// Everything that is to change on disk, and how the project changes with it.
struct GameWrites
{
    /// They include the backups and the project's own file.
    std::vector<FileWrite> writes;
    std::vector<Agreement> agreements;
    QString backups;
    /// The game's own files among them.
    QStringList gameFiles;
};

/// A project without a file, whose source has no path, is not saved.
Result<GameWrites> prepareApply(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game);

/// Puts back what the last apply replaced, and removes what it added. The project keeps its edits, which are then
/// pending again. It fails if one of those files has been changed since.
Result<GameWrites> prepareRestore(const OpenedProject &opened, const LinkedGame &game);

/// Writes all or nothing.
Result<> commit(const GameWrites &prepared, const Progress &progress = {});

} // namespace dryfire

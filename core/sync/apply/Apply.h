#pragma once

#include "core/files/FileWrites.h"
#include "core/formats/project/ProjectFile.h"
#include "core/sync/apply/Journal.h"

// Writes a plan into the game, and takes applies back.

namespace dryfire {

/// Everything that has changed on disk, and how the project changes with it.
struct GameWrites
{
    /// They include the backups and the project's own file.
    std::vector<FileWrite> writes;
    std::vector<Agreement> agreements;
    /// The game's own files among them.
    QStringList gameFiles;
};

/// Writes all or nothing. A project without a file, whose source has no path, is not saved.
Result<GameWrites> applyToGame(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game,
                               const Progress &progress = {});
/// Finds what would stop that apply from starting.
Result<> checkApply(const ApplyPlan &plan, const OpenedProject &opened, const LinkedGame &game);

/// The project's applies that have not been taken back, with the latest first.
Result<std::vector<Journal>> restorableApplies(const OpenedProject &opened, const LinkedGame &game);
/// Takes back the latest apply, or else every one back to and including the one with this number. It puts back what
/// they replaced and removes what they added. The project keeps its edits, which are then pending again. It fails if
/// one of those files has been changed since.
Result<GameWrites> restoreGame(const OpenedProject &opened, const LinkedGame &game, std::optional<int> backTo = {},
                               const Progress &progress = {});

} // namespace dryfire

#pragma once

#include "core/analysis/level/Level.h"
#include "core/io/Progress.h"
#include "core/io/game/GameFolder.h"

#include <QStringList>

namespace dryfire {

enum class SkipCause { Unrelated, Unreadable };

struct SkippedFile
{
    QString path;
    SkipCause cause = SkipCause::Unrelated;
    std::string reason;
};

/// What was found in the files and folders given to an import, before it meets any project.
struct ImportScan
{
    std::vector<GameFile> files;
    /// Curves that a data asset refers to and that were not asked for, found in the same game.
    std::vector<GameFile> referencedCurves;
    /// By absolute path. Each was read.
    MeshLibrary levels;
    std::vector<SkippedFile> skipped;

    /// The folder of the first game that a file lies in, or nothing.
    QString firstGame() const;
};

/// A file that is named and cannot be used is an error. Inside a folder it is skipped. A .uproject stands for the
/// assets of its game and its plugins.
Result<ImportScan> scanForImport(const QStringList &inputs, const Progress &progress = {});
/// Reads every .uasset of a game and its plugins.
ImportScan scanGameAssets(const GameFolder &game);

} // namespace dryfire

#pragma once

#include "core/analysis/level/LevelFiles.h"
#include "core/discovery/GameFile.h"
#include "core/discovery/GameSearch.h"
#include "core/model/Progress.h"

#include <QStringList>

namespace dryfire {

enum class SkipCause { Unrelated, Unreadable, Unsupported };

struct SkippedFile
{
    QString path;
    SkipCause cause = SkipCause::Unrelated;
    std::string reason;
};

struct ScannedMap
{
    QString file;
    /// The folder of its game, if it lies in one.
    QString game;
    /// It was asked for by name, and did not just lie in a folder.
    bool isNamed = false;
    std::string fingerprint = {};
};

/// What was found in the files and folders given to an import, before it meets any project.
struct ImportScan
{
    std::vector<GameFile> files;
    /// Curves that a data asset refers to and that were not asked for, found in the same game.
    std::vector<GameFile> referencedCurves;
    /// The files that were read, by their absolute paths.
    LevelFiles levels;
    std::vector<ScannedMap> maps;
    GameFindings findings;
    std::vector<SkippedFile> skipped;

    /// The folder of the first game that a file lies in, or nothing.
    QString firstGame() const;
};

/// A file that is named and cannot be used is an error. Inside a folder it is skipped. listInputs() says what
/// each input stands for.
Result<ImportScan> scanForImport(const QStringList &inputs, const Progress &progress = {});
/// Reads every .uasset of a game and its plugins.
ImportScan scanGameAssets(const GameFolder &game);

} // namespace dryfire

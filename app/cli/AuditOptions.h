#pragma once

#include "app/cli/SceneOptions.h"
#include "core/analysis/audit/Audit.h"

#include <QStringList>

namespace dryfire {

/// The options of the commands that begin by finding where a player can get.
struct AuditOptions
{
    std::string project;
    std::string name;
    std::string level;
    LevelFileOptions levelFile;
    std::vector<std::string> starts;
    std::vector<std::string> playAreas;
    std::vector<std::string> overrides;
    std::optional<std::int64_t> threads;

    QStringList inputs() const { return {QString::fromStdString(project), QString::fromStdString(level)}; }
};

void addAuditOptions(CLI::App &command, AuditOptions &options);
/// Opens the level with the markers and the settings that the options give.
Result<LoadedScene> loadForAudit(const AuditOptions &options);
/// Runs the audit, and adds what it has to say to the notes.
Result<Audit> runAuditOf(const AuditOptions &options, LoadedScene &loaded);
/// Parses so many coordinates with commas between them.
Result<std::vector<double>> coordinatesOf(const std::string &text, const char *flag, std::size_t count);

/// The same level with another version of its map or mesh, or nothing if no file is named.
Result<std::optional<Scene>> loadEarlierVersion(const LoadedScene &loaded, const std::string &file);

} // namespace dryfire

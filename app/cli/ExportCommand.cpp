#include "app/cli/AssetLookup.h"
#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "core/export/ExportFolder.h"
#include "core/files/Text.h"
#include "core/formats/level/LevelReader.h"
#include "core/sync/Migrations.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

struct ExportArguments
{
    std::string project;
    std::string folder;
    std::string content;
    std::vector<std::string> weapons;
};

Report describeExport(const ExportPlan &plan, const std::string &folder)
{
    Report report;
    report.json = {{"files", Json::array()}};
    report.table = {{"File", "Asset", "Format", "Read-back error"}};
    for (const ExportFile &file : plan.files) {
        const std::string path = file.path.toStdString();
        const std::string format(formatKey(file.format));
        report.json["files"].push_back(
            {{"path", path}, {"asset", file.asset}, {"format", format}, {"max_error", file.maxError}});
        report.table.push_back({path, file.asset, format, fmt::format("{:.3g}", file.maxError)});
    }
    for (const std::string &warning : plan.warnings)
        report.notes.push_back("warning: " + warning);
    report.summary.push_back(fmt::format("Exported {} files to {}.", plan.files.size(), folder));
    return report;
}

Result<Report> runExport(const ExportArguments &arguments)
{
    if (arguments.folder.empty())
        return failure({{}, "--output", "The folder's name is empty.", "Name a folder."});
    const QString content = toQString(arguments.content);
    const Result<OpenedProject> opened = openLinkedProject(toQString(arguments.project), content);
    if (!opened)
        return failure(opened.error());
    ExportOptions options{readLevels(opened->project, levelsInUse(opened->project))};
    if (!content.isEmpty())
        options.uassets = UassetSource{content};
    for (const std::string &name : arguments.weapons) {
        const Result<AssetId> weapon = findByName(opened->project, arguments.project, AssetKind::Weapon, name);
        if (!weapon)
            return failure(weapon.error());
        options.weapons.insert(*weapon);
    }
    return planExport(opened->project, options).and_then([&](const ExportPlan &plan) {
        return writeExport(plan, toQString(arguments.folder)).map([&] {
            return describeExport(plan, arguments.folder);
        });
    });
}

} // namespace

Runner declareExport(CLI::App &command)
{
    const auto options = std::make_shared<ExportArguments>();
    addOption(command, "project", "PROJECT", options->project, "A .dryfire file", Presence::Required);
    addOption(command, "-o,--output", "FOLDER", options->folder, "Where to write", Presence::Required);
    addOption(command, "--uasset-from", "FOLDER", options->content,
              "The game's Content folder; adds copies of its curves with the new keys");
    addNamesOption(command, "--weapon", options->weapons, "Export only these weapons, with their curves");
    return [options] { return runExport(*options); };
}

} // namespace dryfire

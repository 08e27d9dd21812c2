#include "app/cli/AssetLookup.h"
#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "core/io/Files.h"
#include "core/io/exporting/ExportFolder.h"
#include "core/io/game/Apply.h"
#include "core/io/game/FirstUse.h"
#include "core/io/level/LevelReader.h"
#include "core/io/text/Text.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

struct ExportArguments
{
    std::string project;
    std::string folder;
    std::string content;
    std::vector<std::string> weapons;
    bool replacesOriginals = false;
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

/// The game in the folder that was named, or else the single files there that the project came from.
Result<LinkedGame> gameOfOriginals(Project &project, const QString &folder)
{
    const QString around = GameFolder::around(folder + "/any.uasset");
    if (around.isEmpty() && settingsOf(project).gameFolder.empty()
        && isSamePath(GameFolder(folder).content(), absolutePathOf(folder)))
        return LinkedGame::of(project);
    return LinkedGame::ofCopy(project, around.isEmpty() ? folder : around);
}

/// Applies the edits to what the game already has, and whatever those need.
Result<GameWrites> prepareReplacement(OpenedProject opened, const QString &folder, const std::set<AssetId> &weapons)
{
    const Result<LinkedGame> game = gameOfOriginals(opened.project, folder);
    if (!game)
        return failure(game.error());
    ApplyRequest request{.only = std::set<AssetName>()};
    for (const Comparison &item : compareWithGame(opened.project, *game)) {
        const bool isEdited = item.ours && (item.state == ChangeState::Ours || item.state == ChangeState::Both);
        const bool isInFolder = game->folder() || isInside(item.place.file, absolutePathOf(folder));
        if (isInFolder && (weapons.empty() ? isEdited : weapons.contains(item.id)))
            request.only->insert(item.asset);
    }
    const ApplyPlan plan = planApply(opened.project, *game, request);
    for (const NotApplied &held : plan.notApplied) {
        if (held.cause != HoldUp::Waiting && held.cause != HoldUp::Unplayable)
            return failure({folder.toStdString(), held.asset.name, "Nothing was replaced.", held.reason});
    }
    return prepareApply(plan, opened, *game);
}

Result<Report> runExport(const ExportArguments &arguments)
{
    if (arguments.folder.empty())
        return failure({{}, "--output", "The folder's name is empty.", "Name a folder."});
    if (arguments.replacesOriginals && arguments.content.empty())
        return failure({{}, "--replace-originals", "It needs to know where they are.", "Add --uasset-from."});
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
    const Result<ExportPlan> plan = planExport(opened->project, options);
    const auto writes =
        plan.and_then([&](const ExportPlan &files) { return planExportWrites(files, toQString(arguments.folder)); });
    if (!writes)
        return failure(writes.error());
    Result<GameWrites> all =
        arguments.replacesOriginals ? prepareReplacement(*opened, content, options.weapons) : GameWrites();
    if (!all)
        return failure(all.error());
    all->writes.insert(all->writes.end(), writes->begin(), writes->end());
    return commit(*all).map([&] {
        Report report = describeExport(*plan, arguments.folder);
        report.json["replaced"] = all->gameFiles.size();
        for (const QString &file : all->gameFiles)
            report.summary.push_back("Replaced " + file.toStdString());
        return report;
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
    addSwitch(command, "--replace-originals", options->replacesOriginals,
              "Also apply the edits to that game's own assets, keeping backups");
    addNamesOption(command, "--weapon", options->weapons, "Export only these weapons, with their curves");
    return [options] { return runExport(*options); };
}

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/AssetLookup.h"
#include "app/cli/SceneOptions.h"
#include "app/cli/ThreadsOption.h"
#include "core/analysis/audit/Audit.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/text/Spreadsheet.h"
#include "core/formats/Outputs.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/AuditAssets.h"
#include "core/model/Limits.h"
#include "core/sync/import/Import.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

struct AuditArguments
{
    std::string project;
    std::string name;
    std::string level;
    LevelFileOptions levelFile;
    std::vector<std::string> starts;
    std::vector<std::string> playAreas;
    std::vector<std::string> overrides;
    std::optional<std::int64_t> threads;
    std::string csv;
};

/// Without a name, it is the only level that has anything in it, or else the project's only level.
Result<AssetId> levelToAudit(const AuditArguments &arguments, const Project &project)
{
    const std::set<AssetId> used = levelsInUse(project);
    if (arguments.name.empty() && (used.size() == 1 || project.all<LevelAsset>().empty()))
        return used.empty() ? AssetId::None : *used.begin();
    return arguments.name == "main" && !project.findTyped(AssetKind::Level, arguments.name)
        ? AssetId::None
        : findByName(project, arguments.project, AssetKind::Level, arguments.name);
}

/// A bare map has no project to say who plays it, so its game's player is imported if it was among the files read.
void importPlayer(Scene &scene)
{
    const GameMap *map = scene.level->map.get();
    for (const std::string &file : map && !map->playerBlueprint.empty() ? map->sources : std::vector<std::string>()) {
        if (!file.ends_with('/' + assetNameOf(map->playerBlueprint) + ".uasset"))
            continue;
        if (const Result<ImportScan> scan = scanForImport({toQString(file)}))
            importInto(scene.project, *scan);
    }
}

Result<LoadedScene> openLevel(const AuditArguments &arguments)
{
    if (arguments.project.empty() == arguments.level.empty())
        return failure(
            {{}, {}, "One level is needed.", "Name either a project, or a map or a mesh file after --level."});
    if (!arguments.level.empty())
        return loadBareLevel(arguments.level, arguments.levelFile, {}).map([](LoadedScene loaded) {
            importPlayer(loaded.scene);
            return loaded;
        });
    return loadProject(toQString(arguments.project)).and_then([&](const Project &project) {
        return levelToAudit(arguments, project).and_then([&](AssetId level) {
            LoadedScene loaded{{project}};
            return buildLevel(loaded, level).map([&] { return loaded; });
        });
    });
}

Result<std::vector<double>> coordinatesOf(const std::string &text, const char *flag, std::size_t count)
{
    const std::vector<double> numbers = parseNumbers(text).value_or(std::vector<double>());
    if (numbers.size() == count
        && std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= limits::coordinate; }))
        return numbers;
    return failure({{},
                    fmt::format("{} {}", flag, text),
                    "These are not coordinates.",
                    fmt::format("Write {} numbers in centimetres, with commas between them.", count)});
}

Result<> addMarkers(const AuditArguments &arguments, Scene &scene)
{
    for (const std::string &text : arguments.starts) {
        const Result<std::vector<double>> at = coordinatesOf(text, "--start", 3);
        if (!at)
            return failure(at.error());
        StartMarker start;
        start.name = "--start " + text;
        start.location = {(*at)[0], (*at)[1], (*at)[2]};
        start.level = scene.level->id;
        scene.project.add(start);
    }
    for (const std::string &text : arguments.playAreas) {
        const Result<std::vector<double>> corners = coordinatesOf(text, "--play-area", 6);
        if (!corners)
            return failure(corners.error());
        Bounds box;
        box.add(Vector(corners->data()));
        box.add(Vector(corners->data() + 3));
        Shape area = playAreaShape({box.centre().x(), box.centre().y(), box.low.z()}, toPoint(box.size()));
        area.level = scene.level->id;
        scene.project.add(area);
    }
    return {};
}

Result<> overridePlayer(const AuditArguments &arguments, Scene &scene)
{
    AssetId settingsId = playerOf(scene).settingsId;
    if (settingsId == AssetId::None && !arguments.overrides.empty()) {
        Character character;
        character.level = scene.level->id;
        character.settings = settingsId = scene.project.add(ClimbSettingsAsset());
        // Only a character can say which of several settings count.
        if (scene.project.all<ClimbSettingsAsset>().size() > 1)
            scene.project.add(character);
    }
    return applyOverrides(scene.project,
                          {settingsId == AssetId::None ? Project::settingsId : settingsId, Project::settingsId},
                          arguments.overrides)
        .map([&](const Project &changed) { scene.project = changed; });
}

Result<Report> reportAudit(const AuditArguments &arguments, const LoadedScene &loaded, const Audit &audit)
{
    Report report{.summary = {summaryOf(audit)}, .notes = loaded.notes};
    for (const std::string &note : audit.reach.notes)
        report.notes.push_back("warning: " + note);
    report.json = {{"findings", Json::array()}, {"dismissed", Json::array()}, {"summary", report.summary.front()}};
    report.table = {{"Code", "Stand at (cm)", "Yaw", "Finding"}};
    std::vector<std::vector<std::string>> rows{{"code", "x", "y", "z", "yaw", "object", "message"}};
    for (const AuditFinding &finding : audit.findings) {
        const std::string code(keyOf(finding.code));
        Json entry{{"code", code},
                   {"position", vectorToJson(finding.position)},
                   {"yaw", finding.yaw},
                   {"object", finding.object},
                   {"message", finding.message}};
        if (const auto *note = loaded.scene.project.find<Note>(dismissalOf(loaded.scene, finding))) {
            entry["note"] = note->text;
            report.json["dismissed"].push_back(std::move(entry));
            continue;
        }
        report.json["findings"].push_back(std::move(entry));
        report.table.push_back({code, vectorCell(finding.position, 0), fixed(finding.yaw, 0), finding.message});
        const Vector &at = finding.position;
        rows.push_back({code, fixed(at.x(), 1), fixed(at.y(), 1), fixed(at.z(), 1), fixed(finding.yaw, 1),
                        finding.object, finding.message});
    }
    if (const std::size_t dismissed = report.json["dismissed"].size(); dismissed > 0)
        report.summary.push_back(fmt::format("Notes dismiss {} of them.", dismissed));
    const QByteArray csv = QByteArray::fromStdString(formatForSpreadsheet(rows, CellSeparator::Comma));
    return (arguments.csv.empty() ? Result<>()
                                  : writeOutput(toQString(arguments.csv), OutputKind::Table, csv,
                                                {toQString(arguments.project), toQString(arguments.level)}))
        .map([&] { return report; });
}

Result<Report> runAudit(const AuditArguments &arguments)
{
    const auto threadLimit = limitThreads(arguments.threads);
    return openLevel(arguments).and_then([&](LoadedScene loaded) {
        return addMarkers(arguments, loaded.scene)
            .and_then([&] { return overridePlayer(arguments, loaded.scene); })
            .and_then([&] {
                return auditLevel(loaded.scene).map_error([&](Error error) {
                    error.file = arguments.project + arguments.level;
                    error.remedy += " The flags --start and --play-area add them for one run.";
                    return error;
                });
            })
            .and_then([&](const Audit &audit) { return reportAudit(arguments, loaded, audit); });
    });
}

} // namespace

Runner declareAudit(CLI::App &command)
{
    const auto arguments = std::make_shared<AuditArguments>();
    addOption(command, "project", "PROJECT", arguments->project, "A .dryfire file");
    addOption(command, "name", "NAME", arguments->name, "One of its levels, or main, unless only one is in use");
    addOption(command, "--level", "FILE", arguments->level,
              "A .umap, or an OBJ, glTF, GLB or FBX file, in place of a project");
    addLevelFileOptions(command, arguments->levelFile);
    addListOption(command, "--start", "X,Y,Z", arguments->starts,
                  "Where a player's feet start, besides the level's own starts; may be repeated");
    addListOption(command, "--play-area", "X,Y,Z,X,Y,Z", arguments->playAreas,
                  "The lowest and the highest corner of a box to stay in; may be repeated");
    addSetOption(command, arguments->overrides);
    addThreadsOption(command, arguments->threads);
    addOption(command, "--csv", "FILE", arguments->csv, "Also write the findings there");
    return [arguments] { return runAudit(*arguments); };
}

} // namespace dryfire

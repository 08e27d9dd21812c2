#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "app/cli/SceneOptions.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/sync/Migrations.h"
#include "core/sync/import/Import.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {
namespace {

struct ImportOptions
{
    std::vector<std::string> inputs;
    std::string project;
    LevelFileOptions levelFile;
    std::string game;
    std::string take;
    std::vector<std::string> only;
};

Report describeImport(const ImportReport &imported, const Project &project)
{
    constexpr std::array outcomeKeys{"added", "updated", "unchanged"};
    Report report;
    report.json = {{"imported", Json::array()}, {"skipped", Json::array()},   {"warnings", imported.warnings},
                   {"arrived", Json::array()},  {"conflicts", Json::array()}, {"kept", Json::array()},
                   {"doubtful", Json::array()}};
    report.table = {{"Kind", "Name", "Outcome", "File"}};
    for (const ImportedAsset &item : imported.imported) {
        const Asset &asset = *project.find(item.id);
        const AssetType &type = assetType(asset.kind());
        const char *outcome = outcomeKeys[std::size_t(item.outcome)];
        report.json["imported"].push_back(
            {{"name", asset.name}, {"section", type.key}, {"outcome", outcome}, {"file", item.file.toStdString()}});
        report.table.push_back(
            {std::string(type.label), asset.name, outcome, QFileInfo(item.file).fileName().toStdString()});
    }
    for (const SkippedFile &file : imported.skipped) {
        const std::string path = file.path.toStdString();
        const bool isDamaged = file.cause == SkipCause::Unreadable;
        report.json["skipped"].push_back({{"file", path}, {"reason", file.reason}, {"damaged", isDamaged}});
        report.summary.push_back(fmt::format("Skipped {}: {}", path, file.reason));
        if (file.cause != SkipCause::Unrelated)
            report.notes.push_back(fmt::format("warning: {}: {}", path, file.reason));
    }
    for (const std::string &warning : imported.warnings)
        report.notes.push_back("warning: " + warning);
    for (const ImportedWeapon &weapon : imported.weapons) {
        for (const Field *field : openDoubts(project, weapon)) {
            const std::string &name = project.find(weapon.id)->name;
            report.json["doubtful"].push_back({{"asset", name}, {"setting", field->key}});
            report.summary.push_back(
                fmt::format("{}: Confirm its {} in the editor, or with link.", name, lowerCase(field->label)));
        }
    }
    for (const AssetName &asset : imported.kept) {
        report.json["kept"].push_back({{"asset", asset.name}});
        report.summary.push_back(fmt::format("Kept your edits to {}.", asset.name));
    }
    for (const PulledChange &change : imported.arrived) {
        report.json["arrived"].push_back(
            {{"asset", change.asset.name}, {"file", change.file.toStdString()}, {"summary", change.summary}});
        report.summary.push_back(fmt::format("Took the game's {}. {}", change.asset.name, change.summary));
    }
    for (const PulledChange &conflict : imported.conflicts) {
        report.json["conflicts"].push_back(
            {{"asset", conflict.asset.name}, {"file", conflict.file.toStdString()}, {"summary", conflict.summary}});
        report.notes.push_back(fmt::format("conflict: {}: {} Yours stays. Settle it with --take ours or --take theirs.",
                                           conflict.asset.name, conflict.summary));
    }
    report.summary.push_back(
        fmt::format("Imported {}, skipped {}.", imported.imported.size(), imported.skipped.size()));
    return report;
}

Result<ImportChoice> choiceOf(const ImportOptions &options, Project &project)
{
    if (options.take != "ours" && options.take != "theirs" && !(options.take.empty() && options.only.empty()))
        return failure({{}, "--take", "It must say whose version to take.", "Use --take ours or --take theirs."});
    ImportChoice choice;
    if (!options.take.empty())
        choice.take = options.take == "ours" ? Take::Ours : Take::Theirs;
    if (options.game.empty() && options.only.empty())
        return choice;
    return (options.game.empty() ? LinkedGame::of(project) : LinkedGame::ofCopy(project, toQString(options.game)))
        .and_then([&](const LinkedGame &game) { return findLinkedAssets(project, game, "--only", options.only); })
        .map([&](const std::set<AssetName> &only) {
            return ImportChoice{choice.take, only.empty() ? std::nullopt : std::optional(only)};
        });
}

Result<Report> runImport(const ImportOptions &options)
{
    QStringList inputs;
    for (const std::string &input : options.inputs)
        inputs.push_back(toQString(input));
    const Result<ImportScan> scan = scanForImport(inputs);
    if (!scan)
        return failure(scan.error());
    const QString path = toQString(options.project);
    const QString game = options.game.empty() ? scan->firstGame() : toQString(options.game);
    Result<OpenedProject> opened =
        QFileInfo::exists(path) ? openLinkedProject(path, game) : OpenedProject{{}, {path, std::string()}};
    const Result<ImportChoice> choice =
        opened.and_then([&](OpenedProject &subject) { return choiceOf(options, subject.project); });
    if (!choice)
        return failure(choice.error());
    Project &project = opened->project;
    const Project before = project;
    ImportReport imported = importInto(project, *scan, *choice);
    for (const ImportedAsset &item : imported.imported) {
        if (const Result<> applied = applyLevelFileOptions(options.levelFile, project, item.id); !applied)
            return failure(applied.error());
    }
    noteAssumptions(project, *scan, imported);
    Report report = describeImport(imported, project);
    std::vector<FileWrite> writes;
    // The command line has no undo, so the project is kept as it was whenever values of its own are replaced.
    if (!imported.arrived.empty()) {
        writes.push_back({path + ".before-import", formatProject(before, path)});
        report.summary.push_back(fmt::format("The project as it was is in {}.", writes.back().path.toStdString()));
    }
    return planSave(project, opened->source).and_then([&](const FileWrite &save) {
        writes.push_back(save);
        return writeTogether(writes).map([&] { return report; });
    });
}

} // namespace

Runner declareImport(CLI::App &command)
{
    const auto options = std::make_shared<ImportOptions>();
    addListOption(command, "inputs", "PATH", options->inputs, "Files, folders or a .uproject", Presence::Required);
    addOption(command, "-o,--output", "PROJECT", options->project, "The project to make or add to", Presence::Required);
    addOption(command, "--take", "WHOSE", options->take,
              "theirs discards your edits to what the files hold; ours settles conflicts for your version");
    addNamesOption(command, "--only", options->only, "Limits --take to these assets");
    addGameOption(command, options->game);
    addLevelFileOptions(command, options->levelFile);
    return [options] { return runImport(*options); };
}

} // namespace dryfire

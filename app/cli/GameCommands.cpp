#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "core/analysis/Wording.h"
#include "core/sync/Apply.h"
#include "core/sync/GameStatus.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {
namespace {

Report describeStatus(const GameStatus &status)
{
    constexpr std::array stateKeys{"same", "ours", "theirs", "both", "new", "missing"};
    Report report;
    report.json = {{"changes", Json::array()}, {"unplayable", Json::array()}};
    report.table = {{"State", "Asset", "Change"}};
    for (const GameChange &change : status.changes) {
        const char *state = stateKeys[std::size_t(change.state)];
        Json &entry = report.json["changes"].emplace_back(Json{{"asset", change.asset.name},
                                                               {"file", change.file.toStdString()},
                                                               {"summary", change.summary},
                                                               {"state", state}});
        report.table.push_back({state, change.asset.name, change.summary});
        if (!change.obstacle.empty()) {
            entry["obstacle"] = change.obstacle;
            report.summary.push_back(fmt::format("{} cannot be applied. {}", change.asset.name, change.obstacle));
        }
    }
    for (const NotApplied &setting : status.unplayable) {
        report.json["unplayable"].push_back({{"asset", setting.asset.name}, {"reason", setting.reason}});
        report.notes.push_back(fmt::format("warning: {}: {}", setting.asset.name, setting.reason));
    }
    if (status.changes.empty())
        report.summary.emplace_back("The project and the game agree.");
    return report;
}

struct ApplyOptions
{
    GameOptions subject;
    std::vector<std::string> only;
    std::vector<std::string> removals;
    bool isDryRun = false;
};

Result<ApplyRequest> requestOf(const ApplyOptions &options, const ProjectAndGame &subject)
{
    const Project &project = subject.opened.project;
    const auto only = findLinkedAssets(project, subject.game, "--only", options.only);
    const auto removals = findLinkedAssets(project, subject.game, "--remove", options.removals);
    if (!only || !removals)
        return failure(only ? removals.error() : only.error());
    ApplyRequest request{.confirmed = *removals};
    for (const AssetName &asset : *only) {
        if (project.find(asset.kind, asset.name))
            request.confirmed.insert(asset);
    }
    if (!only->empty()) {
        request.only = *only;
        request.only->insert(removals->begin(), removals->end());
    }
    return request;
}

/// The reason, with the flag that answers it.
std::string reasonWithFlag(const NotApplied &held, const Project &project)
{
    if (held.cause == HoldUp::Conflict)
        return held.reason + " Import again with --take ours or --take theirs, and --only to name it.";
    if (held.cause == HoldUp::Question)
        return held.reason + (project.find(held.asset.kind, held.asset.name) ? " Use --only." : " Use --remove.");
    return held.reason;
}

Report describeApply(const ApplyPlan &plan, const Project &project, bool isDryRun)
{
    Report report{.outcome = plan.notApplied.empty() ? Outcome::Done : Outcome::FellShort};
    report.json = {{"written", Json::array()},
                   {"not_applied", Json::array()},
                   {"left_to_do", plan.leftToDo},
                   {"dry_run", isDryRun}};
    report.table = {{"Asset", "File"}};
    for (const PlannedFile &file : plan.files) {
        for (const AssetName &asset : file.assets) {
            report.json["written"].push_back({{"file", file.path.toStdString()}, {"asset", asset.name}});
            report.table.push_back({asset.name, file.path.toStdString()});
        }
    }
    report.summary.push_back(
        fmt::format("{} {}.", isDryRun ? "Would write" : "Wrote", counted(std::ssize(plan.files), "file")));
    for (const NotApplied &held : plan.notApplied) {
        const std::string reason = reasonWithFlag(held, project);
        report.json["not_applied"].push_back({{"asset", held.asset.name}, {"reason", reason}});
        report.summary.push_back(fmt::format("Not applied: {}. {}", held.asset.name, reason));
    }
    for (const std::string &task : plan.leftToDo)
        report.summary.push_back("Left to do in Unreal: " + task);
    return report;
}

Result<Report> runApply(const ApplyOptions &options, const ProjectAndGame &subject)
{
    return requestOf(options, subject).and_then([&](const ApplyRequest &request) {
        const ApplyPlan plan = planApply(subject.opened.project, subject.game, request);
        return prepareApply(plan, subject.opened, subject.game)
            .and_then([&](const GameWrites &prepared) {
                return options.isDryRun ? checkWrites(prepared.writes) : commit(prepared);
            })
            .map([&] { return describeApply(plan, subject.opened.project, options.isDryRun); });
    });
}

Report describeRestore(const GameWrites &restored)
{
    Report report;
    report.json = {{"restored", Json::array()}};
    report.table = {{"Outcome", "File"}};
    for (const QString &file : restored.gameFiles) {
        const bool isRemoved = !QFileInfo::exists(file);
        report.json["restored"].push_back({{"file", file.toStdString()}, {"removed", isRemoved}});
        report.table.push_back({isRemoved ? "removed" : "put back", file.toStdString()});
    }
    report.summary.push_back(restored.gameFiles.isEmpty()
                                 ? "There is no apply to take back."
                                 : fmt::format("Restored {}.", counted(restored.gameFiles.size(), "file")));
    return report;
}

} // namespace

Runner declareStatus(CLI::App &command)
{
    const auto options = std::make_shared<GameOptions>();
    addGameOptions(command, *options);
    return [options] {
        return openWithGame(*options).map([](const ProjectAndGame &subject) {
            return describeStatus(statusOf(subject.opened.project, subject.game));
        });
    };
}

Runner declareApply(CLI::App &command)
{
    const auto options = std::make_shared<ApplyOptions>();
    addGameOptions(command, options->subject);
    addNamesOption(command, "--only", options->only, "Apply only these assets, and what they need");
    addNamesOption(command, "--remove", options->removals, "Remove these deleted weapons or aim punches from the game");
    addSwitch(command, "--dry-run", options->isDryRun, "Check everything and list the files, but write nothing");
    return [options] {
        return openWithGame(options->subject).and_then([&](const ProjectAndGame &subject) {
            return runApply(*options, subject);
        });
    };
}

Runner declareRestore(CLI::App &command)
{
    const auto options = std::make_shared<GameOptions>();
    addGameOptions(command, *options);
    return [options] {
        return openWithGame(*options)
            .and_then([](const ProjectAndGame &subject) { return prepareRestore(subject.opened, subject.game); })
            .and_then([](const GameWrites &prepared) {
                return commit(prepared).map([&] { return describeRestore(prepared); });
            });
    };
}

} // namespace dryfire

#include "app/cli/Command.h"
#include "app/cli/EditorReport.h"
#include "app/cli/GameOptions.h"
#include "core/analysis/Wording.h"
#include "core/files/Text.h"
#include "core/sync/GameStatus.h"
#include "core/sync/apply/Apply.h"

#include <QFileInfo>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {
namespace {

std::string describeSideEffects(const GameChange &change)
{
    return fmt::format("Applying {} also changes {}.", change.asset.name, fmt::join(change.alsoChanges.names, ", "));
}

Report describeStatus(const GameStatus &status)
{
    constexpr std::array stateKeys{"same", "ours", "theirs", "both", "new", "missing", "local"};
    Report report;
    report.json = {{"changes", Json::array()}};
    report.table = {{"State", "Asset", "Change"}};
    for (const GameChange &change : status.changes) {
        const char *state = stateKeys[std::size_t(change.state)];
        Json &entry = report.json["changes"].emplace_back(Json{{"asset", change.asset.name},
                                                               {"file", change.file.toStdString()},
                                                               {"summary", change.summary},
                                                               {"state", state},
                                                               {"also_changes", change.alsoChanges.names}});
        report.table.push_back({state, change.asset.name, change.summary});
        if (!change.obstacle.empty()) {
            entry["obstacle"] = change.obstacle;
            report.summary.push_back(fmt::format("{} cannot be applied. {}", change.asset.name, change.obstacle));
        } else if (change.alsoChanges.isShared) {
            report.summary.push_back(describeSideEffects(change));
        }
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
    std::optional<double> wait;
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
    if (held.cause == Blocker::Conflict)
        return held.reason + " Import again with --take ours or --take theirs, and --only to name it.";
    if (held.cause == Blocker::Question)
        return held.reason + (project.find(held.asset.kind, held.asset.name) ? " Use --only." : " Use --remove.");
    return held.reason;
}

Report describeApply(const ApplyPlan &plan, const GameStatus &before, const Project &project, bool isDryRun)
{
    Report report{.outcome = plan.notApplied.empty() ? Outcome::Done : Outcome::FellShort};
    report.json = {{"written", Json::array()},
                   {"not_applied", Json::array()},
                   {"left_to_do", plan.leftToDo},
                   {"local", Json::array()},
                   {"dry_run", isDryRun}};
    report.table = {{"Asset", "File"}};
    for (const PlannedFile &file : plan.files) {
        for (const AssetName &asset : file.assets) {
            std::set<std::string> others;
            for (const GameChange &change : before.changes) {
                if (change.asset != asset || change.file != file.path)
                    continue;
                others.insert(change.alsoChanges.names.begin(), change.alsoChanges.names.end());
                if (change.alsoChanges.isShared)
                    report.summary.push_back(describeSideEffects(change));
            }
            report.json["written"].push_back(
                {{"file", file.path.toStdString()}, {"asset", asset.name}, {"also_changes", others}});
            report.table.push_back({asset.name, file.path.toStdString()});
        }
    }
    report.summary.push_back(
        fmt::format("{} {}.", isDryRun ? "Would write" : "Wrote", counted(std::ssize(plan.files), "file")));
    for (const NotApplied &held : plan.notApplied) {
        const std::string reason = reasonWithFlag(held, project);
        report.json["not_applied"].push_back({{"asset", held.asset.name}, {"reason", reason}});
        report.summary.push_back(fmt::format("{}: {}. {}",
                                             held.cause == Blocker::Local ? "Stays in the project" : "Not applied",
                                             held.asset.name, reason));
    }
    std::set<std::string> leftOut;
    for (const GameChange &change : before.changes) {
        const auto isWritten = [&](const PlannedFile &file) {
            return file.path == change.file && std::ranges::count(file.assets, change.asset) > 0;
        };
        if (change.state != ChangeState::Local || std::ranges::any_of(plan.files, isWritten))
            continue;
        report.json["local"].push_back({{"asset", change.asset.name}, {"reason", change.summary}});
        if (std::ranges::count(plan.notApplied, change.asset, &NotApplied::asset) == 0)
            leftOut.insert(change.asset.name);
    }
    if (!leftOut.empty())
        report.summary.push_back(
            fmt::format("The game still differs in {}. Run status to see why.", fmt::join(leftOut, ", ")));
    for (const std::string &task : plan.leftToDo)
        report.summary.push_back("Left to do in Unreal: " + task);
    return report;
}

Result<Report> runApply(const ApplyOptions &options, const ProjectAndGame &subject)
{
    return requestOf(options, subject).and_then([&](const ApplyRequest &request) {
        const ApplyPlan plan = planApply(subject.opened.project, subject.game, request);
        const Report report = describeApply(plan, statusOf(subject.opened.project, subject.game),
                                            subject.opened.project, options.isDryRun);
        const LiveWrite live(subject.opened, subject.game, filesOfApply(plan), patienceOf(options.wait));
        // An open editor would check out and let go of the files that are read-only or locked now.
        if (options.isDryRun)
            return (live.hasEditors() ? live.check() : checkApply(plan, subject.opened, subject.game)).map([&] {
                return report;
            });
        return live.run([&] { return applyToGame(plan, subject.opened, subject.game); })
            .map([&](const LiveWrites &done) { return withEditorOutcome(report, done.unreal); });
    });
}

struct RestoreOptions
{
    GameOptions subject;
    bool lists = false;
    std::optional<std::int64_t> backTo;
    std::optional<double> wait;
};

Report describeApplies(const std::vector<Journal> &applies)
{
    Report report{.json = {{"applies", Json::array()}}, .table = {{"Number", "Time", "Assets"}}};
    for (const Journal &journal : applies) {
        Json entry{{"number", journal.number},
                   {"time", journal.time.toUTC().toString(Qt::ISODate).toStdString()},
                   {"assets", Json::array()},
                   {"files", Json::array()}};
        for (const QString &asset : journal.assets())
            entry["assets"].push_back(asset.toStdString());
        for (const Journal::File &file : journal.files)
            entry["files"].push_back(file.path.toStdString());
        report.json["applies"].push_back(std::move(entry));
        report.table.push_back({std::to_string(journal.number),
                                journal.time.toLocalTime().toString("yyyy-MM-dd HH:mm").toStdString(),
                                journal.assets().join(", ").toStdString()});
    }
    if (applies.empty())
        report.summary.emplace_back("There is no apply to take back.");
    return report;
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

Result<Report> runRestore(const RestoreOptions &options, const ProjectAndGame &subject)
{
    const std::optional<int> backTo = options.backTo;
    return restorableApplies(subject.opened, subject.game)
        .and_then([&](const std::vector<Journal> &applies) -> Result<Report> {
            if (options.lists)
                return describeApplies(applies);
            return LiveWrite(subject.opened, subject.game, filesOfRestore(applies, backTo), patienceOf(options.wait))
                .run([&] { return restoreGame(subject.opened, subject.game, backTo); })
                .map([](const LiveWrites &done) {
                    return withEditorOutcome(describeRestore(done.written), done.unreal);
                });
        });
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
    addWaitOption(command, options->wait);
    addSwitch(command, "--dry-run", options->isDryRun, "Check everything and list the files, but write nothing");
    return [options] {
        return openWithGame(options->subject).and_then([&](const ProjectAndGame &subject) {
            return runApply(*options, subject);
        });
    };
}

Runner declareRestore(CLI::App &command)
{
    const auto options = std::make_shared<RestoreOptions>();
    addGameOptions(command, options->subject);
    addWaitOption(command, options->wait);
    addSwitch(command, "--list", options->lists, "List the applies that can be taken back, and change nothing");
    addIntegerOption(command, "--to", options->backTo, 1, std::numeric_limits<int>::max(),
                     "Take back every apply down to and including the one with this number");
    return [options] {
        return openWithGame(options->subject).and_then([&](const ProjectAndGame &subject) {
            return runRestore(*options, subject);
        });
    };
}

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/analysis/Wording.h"
#include "core/analysis/checks/Checks.h"
#include "core/files/Text.h"
#include "core/formats/level/LevelReader.h"
#include "core/formats/project/ProjectFile.h"

namespace dryfire {

namespace {

Report describeIssues(const Project &project)
{
    const std::vector<Issue> issues = checkProject(project, readLevels(project, levelsInUse(project)));
    const auto errors = std::ranges::count(issues, Severity::Error, &Issue::severity);
    Report report{.json = {{"issues", Json::array()}},
                  .table = {{"Severity", "Asset", "Code", "Message"}},
                  .summary = {counted(std::ssize(issues), "issue") + ", with " + counted(errors, "error") + "."},
                  .outcome = errors > 0 ? Outcome::FellShort : Outcome::Done};
    for (const Issue &issue : issues) {
        const std::string &asset = project.find(issue.asset)->name;
        report.json["issues"].push_back({{"code", keyOf(issue.code)},
                                         {"severity", keyOf(issue.severity)},
                                         {"asset", asset},
                                         {"message", issue.message}});
        report.table.push_back(
            {std::string(keyOf(issue.severity)), asset, std::string(keyOf(issue.code)), issue.message});
    }
    return report;
}

} // namespace

Runner declareCheck(CLI::App &command)
{
    const auto path = std::make_shared<std::string>();
    addOption(command, "project", "PROJECT", *path, "A .dryfire file", Presence::Required);
    return [path] { return loadProject(toQString(*path)).map(describeIssues); };
}

} // namespace dryfire

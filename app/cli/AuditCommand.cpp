#include "app/cli/Arguments.h"
#include "app/cli/AuditOptions.h"
#include "core/analysis/layout/LevelChanges.h"
#include "core/files/Text.h"
#include "core/files/text/Spreadsheet.h"
#include "core/formats/Outputs.h"
#include "core/model/AuditAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

struct AuditArguments
{
    AuditOptions level;
    std::string csv;
    std::string before;
};

Result<Report> reportAudit(const AuditArguments &arguments, const LoadedScene &loaded, const Audit &audit)
{
    const Player &player = audit.reach.player;
    const std::vector<AssetId> dismissals = dismissalsOf(loaded.scene, audit.findings);
    Report report{.summary = {describePlayer(loaded.scene.project, player), summaryOf(audit)}, .notes = loaded.notes};
    report.json = {{"findings", Json::array()},
                   {"dismissed", Json::array()},
                   {"summary", report.summary.back()},
                   {"player",
                    {{"description", report.summary.front()},
                     {"run_speed", player.settings.runSpeed},
                     {"jump_height", player.jump.height()},
                     {"jump_length", player.jump.length()},
                     {"crouches", player.canCrouch()},
                     {"vaults", player.settings.vault.isEnabled}}}};
    report.table = {{"Code", "Stand at (cm)", "Yaw", "Finding"}};
    std::vector<std::vector<std::string>> rows{{"code", "x", "y", "z", "yaw", "object", "message"}};
    for (std::size_t index = 0; const AuditFinding &finding : audit.findings) {
        const std::string code(keyOf(finding.code));
        Json entry{{"code", code},
                   {"position", vectorToJson(finding.position)},
                   {"yaw", finding.yaw},
                   {"object", finding.object},
                   {"message", finding.message},
                   {"title", finding.title},
                   {"bug_it_go", bugItGoLine(finding, player)}};
        if (const auto *note = loaded.scene.project.find<Note>(dismissals[index++])) {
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
    return (arguments.csv.empty()
                ? Result<>()
                : writeOutput(toQString(arguments.csv), OutputKind::Table, csv, arguments.level.inputs()))
        .map([&] { return report; });
}

Report withChanges(Report report, const std::vector<LevelChange> &changes)
{
    report.json["changes"] = Json::array();
    report.summary.push_back("Since the earlier copy: " + summaryOf(changes));
    for (const LevelChange &change : changes) {
        report.json["changes"].push_back(
            {{"kind", keyOf(change.kind)}, {"subject", change.subject}, {"detail", change.detail}});
        report.summary.push_back(fmt::format("{}: {}. {}", labelOf(change.kind), change.subject, change.detail));
    }
    return report;
}

Result<Report> runAudit(const AuditArguments &arguments)
{
    return loadForAudit(arguments.level).and_then([&](LoadedScene loaded) {
        return loadEarlierVersion(loaded, arguments.before).and_then([&](const std::optional<Scene> &before) {
            return runAuditOf(arguments.level, loaded).and_then([&](const Audit &audit) {
                return reportAudit(arguments, loaded, audit).map([&](const Report &report) {
                    return before ? withChanges(report, changesOfLevel(*before, loaded.scene, audit).value()) : report;
                });
            });
        });
    });
}

} // namespace

Runner declareAudit(CLI::App &command)
{
    const auto arguments = std::make_shared<AuditArguments>();
    addAuditOptions(command, arguments->level);
    addOption(command, "--csv", "FILE", arguments->csv, "Also write the findings there");
    addOption(command, "--before", "FILE", arguments->before,
              "An earlier copy of the map or the mesh, to say what has changed");
    return [arguments] { return runAudit(*arguments); };
}

} // namespace dryfire

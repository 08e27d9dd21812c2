#include "app/cli/EditorReport.h"

#include <fmt/format.h>

namespace dryfire {

void addWaitOption(CLI::App &command, std::optional<double> &seconds)
{
    addNumberOption(command, "--wait", seconds, 0.1, 3600,
                    "The seconds that an open Unreal editor has to answer; 15 by default");
}

Patience patienceOf(const std::optional<double> &seconds)
{
    return seconds ? Patience{.toStart = std::chrono::milliseconds(std::llround(1000 * *seconds))} : Patience();
}

Report withEditorOutcome(Report report, const EditorOutcome &outcome)
{
    if (outcome.editors == 0)
        return report;
    constexpr std::array stateKeys{"confirmed", "not_checkable", "different"};
    Json &unreal = report.json["unreal"] = {{"editors", outcome.editors},
                                            {"reloaded", !outcome.notReloaded},
                                            {"summary", outcome.describe()},
                                            {"checked_out", Json::array()},
                                            {"values", Json::array()}};
    for (const QString &file : outcome.checkedOut) {
        unreal["checked_out"].push_back(file.toStdString());
        report.summary.push_back(fmt::format("Checked out {}.", file.toStdString()));
    }
    report.summary.push_back(outcome.describe());
    for (const auto &[value, state, detail] : outcome.values) {
        unreal["values"].push_back({{"value", value}, {"state", stateKeys[std::size_t(state)]}, {"detail", detail}});
        if (state != Confirmation::State::Confirmed)
            report.summary.push_back(fmt::format("{}: {}", value, detail));
    }
    for (const std::string &task : outcome.leftToDo) {
        report.json["left_to_do"].push_back(task);
        report.summary.push_back("Left to do in Unreal: " + task);
    }
    if (!outcome.isSound())
        report.outcome = Outcome::FellShort;
    return report;
}

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "app/cli/ThreadsOption.h"
#include "core/analysis/survey/Survey.h"
#include "core/files/Text.h"
#include "core/formats/Outputs.h"
#include "core/model/Limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

struct SurveyArguments
{
    SurveyKind kind;
    SceneOptions scene;
    std::optional<double> spacing = {};
    std::optional<std::int64_t> headings = {};
    std::optional<std::int64_t> flights = {};
    std::optional<std::int64_t> threads = {};
    std::string csv = {};
};

QByteArray csvOf(const SurveyReport &survey)
{
    std::string text = fmt::format("{}\n", fmt::join(survey.columns, ","));
    for (const std::vector<double> &row : survey.rows)
        text += fmt::format("{:.10g}\n", fmt::join(row, ","));
    return QByteArray::fromStdString(text);
}

Report describeSurvey(const SurveyReport &survey, const std::vector<std::string> &notes)
{
    Report report{.summary = {survey.summary}, .notes = notes};
    report.json = {
        {"summary", survey.summary}, {"found", Json::array()}, {"columns", survey.columns}, {"rows", survey.rows}};
    report.table = {{"Location (cm)", "Found"}};
    for (const auto &[text, placement] : survey.picks) {
        report.json["found"].push_back({{"message", text},
                                        {"position", vectorToJson(toVector(placement.location))},
                                        {"pitch", placement.rotation.pitch},
                                        {"yaw", placement.rotation.yaw}});
        report.table.push_back({vectorCell(toVector(placement.location), 0), text});
    }
    return report;
}

Result<Report> runSurveyCommand(const SurveyArguments &arguments)
{
    const auto threadLimit = limitThreads(arguments.threads);
    const SurveyOptions defaults;
    const SurveyOptions options{arguments.spacing.value_or(defaults.spacing),
                                int(arguments.headings.value_or(defaults.headings)),
                                int(arguments.flights.value_or(defaults.flights))};
    return loadScene(arguments.scene, {}).and_then([&](const LoadedScene &loaded) {
        return runSurvey(arguments.kind, loaded.scene, *loaded.scene.project.find(loaded.subject), options)
            .and_then([&](const SurveyReport &survey) {
                return (arguments.csv.empty()
                            ? Result<>()
                            : writeOutput(toQString(arguments.csv), OutputKind::Table, csvOf(survey),
                                          {toQString(arguments.scene.project), toQString(arguments.scene.level)}))
                    .map([&] { return describeSurvey(survey, loaded.notes); });
            });
    });
}

Runner declareSurvey(CLI::App &command, SurveyKind kind, AssetKind subject)
{
    const auto arguments = std::make_shared<SurveyArguments>(SurveyArguments{kind, {subject}});
    addSceneOptions(command, arguments->scene);
    if (subject == AssetKind::Launcher)
        addIntegerOption(command, "--flights", arguments->flights, 1, limits::surveyFlights,
                         "How many to try; by default 4000");
    else
        addNumberOption(command, "--spacing", arguments->spacing, 1, 10'000,
                        "Centimetres between spots; by default 50");
    if (kind == SurveyKind::ClimbMap)
        addIntegerOption(command, "--headings", arguments->headings, 4, limits::surveyHeadings,
                         "How many ways to face; by default 8");
    addThreadsOption(command, arguments->threads);
    addOption(command, "--csv", "FILE", arguments->csv, "Also write the rows there");
    return [arguments] { return runSurveyCommand(*arguments); };
}

} // namespace

Runner declareClimbMap(CLI::App &command)
{
    return declareSurvey(command, SurveyKind::ClimbMap, AssetKind::Character);
}

Runner declareRicochetFan(CLI::App &command)
{
    return declareSurvey(command, SurveyKind::RicochetFan, AssetKind::Launcher);
}

Runner declareBankShots(CLI::App &command)
{
    return declareSurvey(command, SurveyKind::BankShots, AssetKind::Launcher);
}

Runner declareSpawnMap(CLI::App &command)
{
    return declareSurvey(command, SurveyKind::SpawnMap, AssetKind::Spawner);
}

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/AssetLookup.h"
#include "app/cli/Command.h"
#include "app/cli/ThreadsOption.h"
#include "app/cli/WeaponOptions.h"
#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/text/Spreadsheet.h"
#include "core/formats/Outputs.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/Migrations.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

namespace {

struct BalanceArguments
{
    std::string project;
    std::vector<std::string> weapons;
    std::vector<double> distances;
    std::string player = "regular";
    std::string stance;
    std::optional<double> health;
    std::optional<double> armour;
    std::optional<double> armourAbsorbs;
    std::optional<std::int64_t> runs;
    std::optional<std::int64_t> tapShots;
    std::optional<double> tapPause;
    std::optional<std::int64_t> threads;
    std::vector<std::string> overrides;
    std::string csv;
};

Result<BalanceOptions> balanceOptionsOf(const BalanceArguments &arguments, const Project &project)
{
    const auto preset = std::ranges::find(playerPresets(), lowerCase(arguments.player), &PlayerPreset::key);
    if (preset == playerPresets().end())
        return failure({{},
                        "--player",
                        fmt::format("There is no player \"{}\".", arguments.player),
                        "Use casual, regular or expert."});
    const std::vector<double> distances = arguments.distances.empty() ? evenDistances(5000, 10) : arguments.distances;
    if (distances.size() > limits::balanceDistances || std::ranges::min(distances) <= 0
        || std::ranges::max(distances) > limits::coordinate)
        return failure({{},
                        "--distances",
                        "These distances cannot be fired at.",
                        fmt::format("List up to {} distances in centimetres, above 0 and up to {}.",
                                    limits::balanceDistances, limits::coordinate)});
    const Vitals &usual = settingsOf(project).vitals;
    const Vitals vitals{arguments.health.value_or(usual.health), arguments.armour.value_or(usual.armour),
                        arguments.armourAbsorbs.value_or(usual.armourAbsorbs)};
    return parseStance(arguments.stance).map([&](const Stance &stance) {
        return BalanceOptions{distances, preset->skill, arguments.stance.empty() ? std::nullopt : std::optional(stance),
                              vitals, int(arguments.runs.value_or(BalanceOptions().runs))};
    });
}

Result<std::vector<AssetId>> chosenWeapons(const BalanceArguments &arguments, const Project &project)
{
    std::vector<AssetId> weapons;
    for (const std::string &name : arguments.weapons) {
        const Result<AssetId> id = findByName(project, arguments.project, AssetKind::Weapon, name);
        if (!id)
            return failure(id.error());
        weapons.push_back(*id);
    }
    if (weapons.empty())
        std::ranges::transform(project.all<Weapon>(), std::back_inserter(weapons), &Asset::id);
    if (weapons.empty())
        return failure(
            {arguments.project, {}, "The project has no weapons.", "Import a game, or add a weapon in the editor."});
    return weapons;
}

Json rangeToJson(const RangeResult &range)
{
    // Sums of intervals such as 0.1 would otherwise end in stray digits.
    const auto time = [](const std::optional<double> &seconds) {
        return seconds ? Json(std::round(*seconds * 1e9) / 1e9) : Json();
    };
    return {{"distance", jsonNumber(range.distance)},
            {"ideal_ttk", time(range.idealTime)},
            {"hit_rate", range.hitRate},
            {"killed", range.killed},
            {"median_ttk", time(range.medianTime)},
            {"p90_ttk", time(range.slowTime)},
            {"shots_to_kill",
             {{"body", range.shots.body ? Json(*range.shots.body) : Json()},
              {"head", range.shots.head ? Json(*range.shots.head) : Json()}}},
            {"stance", range.stance.isAiming ? "aimed" : "hip"}};
}

QByteArray balanceCsv(const std::vector<WeaponBalance> &results)
{
    std::vector<std::vector<std::string>> rows{
        {"weapon", "distance", "ideal_ttk", "hit_rate", "killed", "median_ttk", "p90_ttk"}};
    for (const WeaponBalance &result : results) {
        for (const RangeResult &range : result.ranges) {
            std::vector<std::string> &row = rows.emplace_back(1, result.name);
            const Json values = rangeToJson(range);
            for (const std::string &key : std::span(rows.front()).subspan(1))
                row.push_back(values[key].is_null() ? "" : values[key].dump());
        }
    }
    return QByteArray::fromStdString(formatForSpreadsheet(rows, CellSeparator::Comma));
}

Report describeBalance(const Project &project, const std::vector<AssetId> &weapons,
                       const std::vector<WeaponBalance> &results)
{
    const auto time = [](const std::optional<double> &seconds) { return seconds ? fixed(*seconds, 3) : "none"; };
    Report report{.summary = balanceVerdicts(results)};
    report.json = {{"weapons", Json::array()}, {"verdicts", report.summary}};
    report.summary.emplace_back(balanceCaveat);
    report.table = {{"Weapon", "Distance (m)", "Ideal (s)", "Hit rate", "Killed", "Median (s)", "90th percentile (s)",
                     "Shots", "Stance"}};
    for (const WeaponBalance &result : results) {
        Json ranges = Json::array();
        for (const RangeResult &range : result.ranges) {
            ranges.push_back(rangeToJson(range));
            report.table.push_back({result.name, fixed(range.distance / 100, 1), time(range.idealTime),
                                    fixed(range.hitRate, 3), fixed(range.killed, 3), time(range.medianTime),
                                    time(range.slowTime), range.shots.body ? std::to_string(*range.shots.body) : "none",
                                    range.stance.isAiming ? "aimed" : "hip"});
        }
        report.json["weapons"].push_back({{"name", result.name}, {"ranges", std::move(ranges)}});
        if (result.contender.tapping)
            continue;
        const Weapon &weapon = *project.find<Weapon>(result.contender.weapon);
        for (const Issue &warning : recoilWarnings(project, weapon))
            report.notes.push_back(fmt::format("warning: {}: {}", weapon.name, warning.message));
        if (const std::string assumed = describeAssumptions(weapon); !assumed.empty())
            report.notes.push_back(fmt::format("note: {}: {}", weapon.name, assumed));
    }
    report.json["left_out"] = Json::array();
    for (const AssetId id : weapons) {
        const Weapon &weapon = *project.find<Weapon>(id);
        Json needs = Json::array();
        for (const Field *field : needsForBalance(weapon))
            needs.push_back(field->key);
        if (needs.empty())
            continue;
        report.json["left_out"].push_back({{"name", weapon.name}, {"needs", needs}});
        report.summary.push_back(describeLeftOut(weapon));
    }
    return report;
}

Result<Report> compareWeapons(const BalanceArguments &arguments, const Project &project,
                              const std::vector<AssetId> &weapons)
{
    std::vector<Contender> contenders;
    for (const AssetId id : weapons) {
        if (!needsForBalance(*project.find<Weapon>(id)).empty())
            continue;
        if (const Result<> fires = checkCanFire(project, arguments.project, *project.find<Weapon>(id)); !fires)
            return failure(fires.error());
        contenders.push_back({id});
        if (arguments.tapShots || arguments.tapPause)
            contenders.push_back({id,
                                  Tapping{int(arguments.tapShots.value_or(Tapping().shots)),
                                          arguments.tapPause.value_or(Tapping().pause)}});
    }
    const auto threadLimit = limitThreads(arguments.threads);
    return balanceOptionsOf(arguments, project)
        .and_then([&](const BalanceOptions &options) { return balanceWeapons(project, contenders, options); })
        .and_then([&](const std::vector<WeaponBalance> &results) {
            return (arguments.csv.empty() ? Result<>()
                                          : writeOutput(toQString(arguments.csv), OutputKind::Table,
                                                        balanceCsv(results), {toQString(arguments.project)}))
                .map([&] { return describeBalance(project, weapons, results); });
        });
}

Result<Report> runBalance(const BalanceArguments &arguments)
{
    return openLinkedProject(toQString(arguments.project)).and_then([&](const OpenedProject &opened) {
        return chosenWeapons(arguments, opened.project).and_then([&](const std::vector<AssetId> &weapons) {
            std::vector<AssetId> overridden = weapons;
            overridden.push_back(Project::settingsId);
            return applyOverrides(opened.project, overridden, arguments.overrides)
                .and_then([&](const Project &project) { return compareWeapons(arguments, project, weapons); });
        });
    });
}

} // namespace

Runner declareBalance(CLI::App &command)
{
    const auto arguments = std::make_shared<BalanceArguments>();
    addOption(command, "project", "PROJECT", arguments->project, "A .dryfire file", Presence::Required);
    addListOption(command, "--weapon", "NAME", arguments->weapons,
                  "May be repeated; by default all weapons and variants");
    addNumbersOption(command, "--distances", "CM,CM,...", arguments->distances, 0, "By default every 5 m up to 50 m");
    addOption(command, "--player", "NAME", arguments->player, "casual, regular (the default) or expert");
    addOption(command, "--stance", "WORDS", arguments->stance,
              "Any of hip,aiming,still,crouching,airborne; by default the better of hip and aiming at each distance");
    addNumberOption(command, "--health", arguments->health, 0.001, 1e9, "The target's; by default the project's");
    addNumberOption(command, "--armour", arguments->armour, 0, 1e9, "The target's; by default the project's");
    addNumberOption(command, "--armour-absorbs", arguments->armourAbsorbs, 0, 1,
                    "The share of each hit that the armour takes");
    addIntegerOption(command, "--runs", arguments->runs, 1, limits::balanceRuns,
                     "Fights at each distance; by default 2000");
    addIntegerOption(command, "--tap", arguments->tapShots, 1, limits::shots,
                     "Also fire each weapon in taps of so many shots");
    addNumberOption(command, "--tap-pause", arguments->tapPause, 0, 10, "Seconds between taps; by default 0.3");
    addThreadsOption(command, arguments->threads);
    addSetOption(command, arguments->overrides);
    addOption(command, "--csv", "FILE", arguments->csv, "Also write the rows there");
    return [arguments] { return runBalance(*arguments); };
}

} // namespace dryfire

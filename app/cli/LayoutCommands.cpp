#include "app/cli/Arguments.h"
#include "app/cli/AuditOptions.h"
#include "core/analysis/layout/Race.h"
#include "core/analysis/layout/Sightlines.h"

namespace dryfire {

namespace {

struct RouteArguments
{
    AuditOptions level;
    std::string from;
    std::string to;
};

std::string keyOfMove(MoveKind move)
{
    constexpr std::array keys{"walk", "drop", "jump", "crouch_jump", "vault", "climb", "launch", "teleport", "ladder"};
    return keys[std::size_t(move)];
}

Report describeQuickestWay(const Result<Route> &route)
{
    Report report{
        .json = {{"length", nullptr}, {"seconds", nullptr}, {"path", Json::array()}, {"moves", Json::array()}},
        .table = {{"Move", "To (cm)"}},
        .summary = {route ? route->describe() : route.error().problem}};
    report.json["summary"] = report.summary.front();
    if (!route)
        return report;
    report.json["length"] = route->length;
    report.json["seconds"] = route->seconds;
    for (const RoutePoint &point : route->path) {
        const bool isFirst = report.json["path"].empty();
        report.json["path"].push_back(vectorToJson(point.feet));
        if (!isFirst)
            report.json["moves"].push_back(keyOfMove(point.move));
        report.table.push_back({isFirst ? "start" : keyOfMove(point.move), vectorCell(point.feet, 0)});
    }
    return report;
}

Report describeRace(const Race &race)
{
    Report report{.json = {{"objectives", Json::array()}, {"first_contact", nullptr}},
                  .table = race.table(),
                  .summary = {race.describeContact()}};
    for (const Race::Objective &objective : race.objectives) {
        Json seconds = Json::object();
        for (std::size_t team = 0; team < race.teams.size(); ++team)
            seconds[race.teams[team].name] = objective.seconds[team] ? Json(*objective.seconds[team]) : Json();
        report.json["objectives"].push_back({{"name", objective.name}, {"seconds", seconds}});
    }
    if (race.firstContact)
        report.json["first_contact"] = {{"position", vectorToJson(race.firstContact->feet)},
                                        {"seconds", race.firstContact->seconds}};
    return report;
}

Result<Report> runRoute(RouteArguments arguments)
{
    const bool isRace = arguments.from.empty() && arguments.to.empty();
    std::vector<Vector> ends;
    for (const auto &[text, flag] : {std::pair(arguments.from, "--from"), {arguments.to, "--to"}}) {
        if (const Result<std::vector<double>> numbers = coordinatesOf(text, flag, 3))
            ends.emplace_back(numbers->data());
        else if (!isRace)
            return failure(numbers.error());
    }
    if (!isRace)
        arguments.level.starts.push_back(arguments.from);
    return loadForAudit(arguments.level).and_then([&](LoadedScene loaded) -> Result<Report> {
        const Result<Audit> audit = runAuditOf(arguments.level, loaded);
        if (!audit && isRace)
            return failure(audit.error());
        Report report = !audit
            ? describeQuickestWay(failure({{}, {}, "The player cannot stand where the route begins.", {}}))
            : isRace ? describeRace(raceOf(loaded.scene, *audit, RouteMap(audit->reach)))
                     : describeQuickestWay(RouteMap(audit->reach).between(ends[0], ends[1]));
        report.notes = loaded.notes;
        return report;
    });
}

Report describeSightlines(const Sightlines &found)
{
    Report report{.json = {{"pairs", Json::array()}, {"longest", Json::array()}, {"ranges", Json::array()}},
                  .table = {{"Sightline", "From", "To", "Length (m)"}},
                  .summary = {found.describeRanges()}};
    for (const StartPair &pair : found.starts) {
        report.json["pairs"].push_back({{"a", pair.indices[0]},
                                        {"b", pair.indices[1]},
                                        {"distance", pair.distance()},
                                        {"names", {pair.starts[0].name, pair.starts[1].name}},
                                        {"enemies", pair.areEnemies()}});
        report.table.push_back({pair.areEnemies() ? "enemies' starts" : "starts", pair.starts[0].name,
                                pair.starts[1].name, fixed(pair.distance() / 100, 1)});
    }
    for (const auto &[from, to] : found.longest) {
        report.json["longest"].push_back(
            {{"from", vectorToJson(from)}, {"to", vectorToJson(to)}, {"distance", (to - from).norm()}});
        report.table.push_back({"long", vectorCell(from, 0), vectorCell(to, 0), fixed((to - from).norm() / 100, 1)});
    }
    for (const auto &[distance, share] : found.ranges)
        report.json["ranges"].push_back({{"distance", distance}, {"share", share}});
    return report;
}

} // namespace

Runner declareRoute(CLI::App &command)
{
    const auto arguments = std::make_shared<RouteArguments>();
    addAuditOptions(command, arguments->level);
    addOption(command, "--from", "X,Y,Z", arguments->from,
              "Where the player's feet begin. Without both ends, the teams race to the objectives");
    addOption(command, "--to", "X,Y,Z", arguments->to, "Where they end");
    return [arguments] { return runRoute(*arguments); };
}

Runner declareSight(CLI::App &command)
{
    const auto options = std::make_shared<AuditOptions>();
    addAuditOptions(command, *options);
    return [options] {
        return loadForAudit(*options).and_then([&](LoadedScene loaded) {
            return runAuditOf(*options, loaded).map([&](const Audit &audit) {
                Report report = describeSightlines(sightlinesOf(loaded.scene, audit));
                report.notes = loaded.notes;
                return report;
            });
        });
    };
}

} // namespace dryfire

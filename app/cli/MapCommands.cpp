#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "core/analysis/Wording.h"
#include "core/analysis/drawing/MapDrawing.h"
#include "core/analysis/level/Coverage.h"
#include "core/analysis/level/Extent.h"
#include "core/model/Limits.h"
#include "core/model/ScenarioAssets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

struct BareLevelOptions
{
    std::string file;
    LevelFileOptions levelFile;
    std::vector<std::string> overrides;

    Result<LoadedScene> load() const { return loadBareLevel(file, levelFile, overrides); }
};

struct TraceOptions
{
    BareLevelOptions level;
    std::vector<std::string> starts;
    std::vector<std::string> ends;
    std::string channel = "Pawn";
};

Result<Vector> pointArgument(const std::string &text, const char *flag)
{
    const std::vector<double> numbers = parseNumbers(text).value_or(std::vector<double>());
    if (numbers.size() != 3)
        return failure({{}, fmt::format("{} {}", flag, text), "This is not a point.", "Write X,Y,Z."});
    return vectorArgument(numbers, flag, limits::coordinate);
}

Result<Report> traceAll(const LoadedScene &loaded, const TraceOptions &options)
{
    const ChannelNames &names = loaded.scene.level->channels();
    const std::optional<ChannelMask> channel = names.find(options.channel);
    if (!channel)
        return failure({options.level.file, "--channel",
                        fmt::format("There is no collision channel named \"{}\".", options.channel),
                        fmt::format("Use one of: {}.", fmt::join(names.namesOf(), ", "))});
    const World world = loaded.scene.level->collision.on({*channel});
    Report report{.json = {{"hits", Json::array()}},
                  .table = {{"Trace", "Distance (cm)", "Position (cm)", "Normal", "Object"}},
                  .notes = loaded.notes};
    for (std::size_t index = 0; index < options.starts.size(); ++index) {
        const Result<Vector> start = pointArgument(options.starts[index], "--from");
        const Result<Vector> end = pointArgument(options.ends[index], "--to");
        if (!start || !end)
            return failure((start ? end : start).error());
        const std::optional<Hit> hit = world.traceLine(*start, *end, {});
        if (!hit) {
            report.json["hits"].push_back(nullptr);
            report.table.push_back({std::to_string(index + 1), "no hit", "", "", ""});
            continue;
        }
        const double distance = (hit->location - *start).norm();
        const std::string object = loaded.scene.nameOf(hit->object);
        report.json["hits"].push_back({{"distance", distance},
                                       {"position", vectorToJson(hit->location)},
                                       {"normal", vectorToJson(hit->impactNormal)},
                                       {"object", object},
                                       {"starts_inside", hit->startsInside}});
        report.table.push_back({std::to_string(index + 1), fixed(distance, 2), vectorCell(hit->location),
                                vectorCell(hit->impactNormal, 3), object});
    }
    return report;
}

Result<Report> runTrace(const TraceOptions &options)
{
    if (options.starts.size() != options.ends.size())
        return failure({{}, "--to", "Each --from needs one --to.", "Give them in pairs."});
    return options.level.load().and_then([&](const LoadedScene &loaded) { return traceAll(loaded, options); });
}

void addSublevels(const Level &level, Report &report)
{
    for (const MapLayer &layer : std::span(level.map->layers).subspan(1)) {
        const bool isOn = std::ranges::count(level.layers, &layer) > 0;
        report.json["sublevels"].push_back(
            {{"name", layer.name}, {"always_loaded", layer.loading == MapLayer::Loading::Always}, {"on", isOn}});
        report.summary.push_back(fmt::format("Sublevel {}{}", layer.name, isOn ? "" : " (switched off)"));
    }
}

void addCoverage(const Scene &scene, Report &report)
{
    const Coverage coverage = coverageOf(*scene.level);
    report.json.update({{"whole", coverage.isWhole()},
                        {"share_read", coverage.share()},
                        {"parts_read", coverage.read},
                        {"parts_unread", coverage.unread},
                        {"files_missing", coverage.missingFiles},
                        {"approximate", Json::array()}});
    report.summary.insert(report.summary.begin(), describeCoverage(coverage));
    if (!coverage.isWhole())
        report.notes.push_back("warning: " + describeCoverage(coverage));
    for (const MapLayer *layer : scene.level->layers) {
        for (const UnresolvedPart &part : layer->approximate)
            report.json["approximate"].push_back(
                {{"object", scene.nameOf(part.actor)}, {"reason", part.reason}, {"source", part.source}});
    }
}

void addGameplayActors(const Level &level, Report &report)
{
    Json &list = report.json["gameplay_actors"] = Json::array();
    for (const GameplayActor *actor : level.gameplayActors()) {
        list.push_back({{"name", actor->name},
                        {"role", actorRoleKeys[std::size_t(actor->role)]},
                        {"location", vectorToJson(actor->location)}});
        for (const Vector &destination : actor->destinations)
            list.back()["destinations"].push_back(vectorToJson(destination));
        report.summary.push_back(
            fmt::format("{}: {} is at {}.", labelOf(actor->role), actor->name, vectorCell(actor->location)));
    }
}

Report describeBareLevel(const LoadedScene &loaded)
{
    const Level &level = *loaded.scene.level;
    const Bounds bounds = exactBoundsOf(level, channels::pawn | channels::visibility);
    const double gravity =
        level.map ? level.map->ownGravity.value_or(level.map->gameGravity.value_or(standardGravity)) : standardGravity;
    Report report{.table = {{"Unresolved", "Reason"}}, .notes = level.map ? std::vector<std::string>() : loaded.notes};
    report.json = {
        {"bounds",
         bounds.isEmpty() ? Json() : Json{{"min", vectorToJson(bounds.low)}, {"max", vectorToJson(bounds.high)}}},
        {"player_starts", Json::array()},
        {"unresolved", Json::array()},
        {"sublevels", Json::array()},
        {"channels", level.channels().namesOf()},
        {"gravity", gravity}};
    if (!bounds.isEmpty())
        report.summary.push_back(
            fmt::format("Its collision reaches from {} to {}.", vectorCell(bounds.low), vectorCell(bounds.high)));
    report.summary.push_back(fmt::format("Gravity is {} cm/s².", rounded(gravity)));
    for (const auto &[name, location, yaw, tag, team] : level.playerStarts()) {
        report.json["player_starts"].push_back(
            {{"name", name}, {"location", vectorToJson(location)}, {"yaw", yaw + 0.0}, {"tag", tag}, {"team", team}});
        report.summary.push_back(fmt::format("{} is at {}, with yaw {}.", name, vectorCell(location), rounded(yaw)));
    }
    for (const UnresolvedPart *part : level.unresolved) {
        const std::string object = part->actor == ObjectId::None ? part->source : loaded.scene.nameOf(part->actor);
        report.json["unresolved"].push_back({{"object", object}, {"reason", part->reason}, {"source", part->source}});
        report.table.push_back({object, part->reason});
    }
    if (level.map) {
        addSublevels(level, report);
        addCoverage(loaded.scene, report);
        addGameplayActors(level, report);
        for (const std::string &warning : level.map->warnings)
            report.notes.push_back("warning: " + warning);
    }
    return report;
}

void addBareLevelOptions(CLI::App &command, const std::string &flag, BareLevelOptions &options)
{
    addOption(command, flag, "FILE", options.file, "A .umap, or an OBJ, glTF, GLB or FBX file", Presence::Required);
    addLevelFileOptions(command, options.levelFile);
    addSetOption(command, options.overrides);
}

} // namespace

Runner declareTrace(CLI::App &command)
{
    const auto options = std::make_shared<TraceOptions>();
    addBareLevelOptions(command, "--level", options->level);
    addListOption(command, "--from", "X,Y,Z", options->starts, "Where a line starts", Presence::Required);
    addListOption(command, "--to", "X,Y,Z", options->ends, "Where it ends; the pair may be repeated",
                  Presence::Required);
    addOption(command, "--channel", "NAME", options->channel, "The collision channel; by default Pawn");
    return [options] { return runTrace(*options); };
}

Runner declareMap(CLI::App &command)
{
    const auto options = std::make_shared<BareLevelOptions>();
    addBareLevelOptions(command, "file", *options);
    return [options] { return options->load().map(describeBareLevel); };
}

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "core/analysis/squad/SquadWarnings.h"
#include "core/analysis/squad/SquadWording.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"
#include "core/model/ProjectLimits.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

struct SquadOptions
{
    SceneOptions scene{AssetKind::Spawner};
    std::vector<double> at;
    std::vector<std::string> groups;
};

Result<UnitGroup> addGroup(Project &project, const std::string &text)
{
    const std::vector<double> numbers = parseNumbers(text).value_or(std::vector<double>());
    const Field &radius = *assetType(AssetKind::UnitType).field("radius");
    if (numbers.size() != 3 || numbers[0] != std::trunc(numbers[0]) || numbers[0] < 0
        || numbers[0] > UnitGroup::maxCount || !radius.validate(numbers[1]) || !radius.validate(numbers[2])) {
        return failure({{},
                        "--group " + text,
                        "This is not a group.",
                        fmt::format("Write COUNT,RADIUS,HALF_HEIGHT, with a whole count up to {} and each size {}.",
                                    UnitGroup::maxCount, radius.describeValues())});
    }
    UnitType unit;
    unit.name = text;
    unit.capsule = {numbers[1], numbers[2]};
    return UnitGroup{project.add(unit), int(numbers[0])};
}

Report describePlacement(const LoadedScene &loaded, const Spawner &spawner, const SquadReview &review)
{
    const SquadPlacement &placement = review.run().placement;
    Report report{.summary = {describeSquad(loaded.scene, review)}, .notes = loaded.notes};
    report.json = placementToJson(spawner, placement);
    report.json.update({{"summary", report.summary.front()}, {"cells", Json::array()}, {"warnings", Json::array()}});
    for (const SquadWarning &warning : squadWarnings(loaded.scene, review.run())) {
        report.json["warnings"].push_back({{"code", keyOf(warning.code)}, {"message", warning.message}});
        report.summary.push_back(warning.message);
    }
    report.table = {{"Member", "Group", "Team", "Centre (cm)"}};
    for (const SquadMember &member : placement.members) {
        const int team = spawner.groups[member.group].team;
        report.table.push_back({std::to_string(report.table.size()), std::to_string(member.group + 1),
                                std::to_string(team), vectorCell(member.centre)});
    }
    for (const SquadCell &cell : placement.cells)
        report.json["cells"].push_back({{"cursor", vectorToJson(cell.ground.start)},
                                        {"group", cell.group},
                                        {"verdict", keyOf(cell.verdict)},
                                        {"message", describeCell(loaded.scene, review, review.run(), cell)}});
    if (const std::string order = describeSpawnOrder(loaded.scene, review); !order.empty())
        report.summary.push_back(order);
    return report;
}

Result<Report> runSquad(const SquadOptions &options)
{
    Result<LoadedScene> loaded =
        loadScene(options.scene, {{"--at", !options.at.empty()}, {"--group", !options.groups.empty()}});
    if (!loaded)
        return failure(loaded.error());
    Project &project = loaded->scene.project;
    Spawner spawner = *project.find<Spawner>(loaded->subject);
    const Result<Vector> at =
        options.at.empty() ? toVector(spawner.location) : vectorArgument(options.at, "--at", limits::coordinate);
    if (!at)
        return failure(at.error());
    spawner.location = toPoint(*at);
    if (!options.groups.empty())
        spawner.groups.clear();
    for (const std::string &text : options.groups) {
        const Result<UnitGroup> group = addGroup(project, text);
        if (!group)
            return failure(group.error());
        spawner.groups.push_back(*group);
    }
    project.update<Spawner>(spawner.id, [&](Spawner &saved) { saved = spawner; });
    return checkLimits(project).map(
        [&] { return describePlacement(*loaded, spawner, reviewSquads(loaded->scene, spawner)); });
}

} // namespace

Runner declareSquad(CLI::App &command)
{
    const auto options = std::make_shared<SquadOptions>();
    addSceneOptions(command, options->scene);
    addNumbersOption(command, "--at", "X,Y,Z", options->at, 3, "The spawner's location");
    addListOption(command, "--group", "COUNT,RADIUS,HALF_HEIGHT", options->groups,
                  "One group; give one for each, in order");
    return [options] { return runSquad(*options); };
}

} // namespace dryfire

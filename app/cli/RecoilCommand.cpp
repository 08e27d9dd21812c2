#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/analysis/RecoilWarnings.h"
#include "core/analysis/Spray.h"
#include "core/io/project/Overrides.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/text/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

struct RecoilOptions
{
    std::string project;
    std::string weapon;
    std::optional<std::int64_t> shots;
    std::optional<double> fireRate;
    std::vector<double> times;
    std::optional<double> frameRate;
    std::optional<std::int64_t> seed;
    std::vector<std::string> overrides;
};

Result<FiringPlan> planFiring(const RecoilOptions &options, const Weapon &weapon)
{
    std::vector<double> times = options.times;
    if (times.empty())
        return FiringPlan{
            steadyFire(int(options.shots.value_or(weapon.magazine)), options.fireRate.value_or(weapon.fireRate)),
            options.frameRate};
    if (times.front() < 0 || !std::ranges::is_sorted(times) || times.back() > limits::firingTime
        || std::ssize(times) > limits::shots) {
        return failure({{},
                        "--times",
                        "These times cannot be fired.",
                        fmt::format("List up to {} times in rising order, from 0 to {} seconds.", limits::shots,
                                    limits::firingTime)});
    }
    if (options.shots > std::ssize(times))
        return failure({{}, "--shots", "There are more shots than times.", "Leave out --shots, or give more times."});
    times.resize(std::size_t(options.shots.value_or(std::ssize(times))));
    return FiringPlan{times, options.frameRate};
}

Report describeSpray(const Spray &spray, const Weapon &weapon)
{
    Report report;
    report.json = {{"weapon", weapon.name}, {"shots", Json::array()}};
    report.table = {{"Shot", "Time (s)", "Pitch (deg)", "Yaw (deg)", "Key", ""}};
    for (const Shot &shot : spray.shots) {
        const PatternStep step = shot.kick.step;
        report.json["shots"].push_back({{"time", shot.time},
                                        {"pitch", shot.aim.pitch},
                                        {"yaw", shot.aim.yaw},
                                        {"index", shot.kick.index},
                                        {"pattern_time", step.time},
                                        {"looped", step.isLooped}});
        report.table.push_back({std::to_string(report.table.size()), fixed(shot.time, 4), fixed(shot.aim.pitch, 4),
                                fixed(shot.aim.yaw, 4), std::to_string(step.time), step.isLooped ? "looped" : ""});
    }
    for (const std::string &warning : recoilWarnings(spray.project, weapon))
        report.notes.push_back("warning: " + warning);
    return report;
}

Result<Report> runRecoil(const RecoilOptions &options)
{
    const Result<Project> loaded = loadProject(toQString(options.project));
    const Result<AssetId> id = loaded.and_then([&](const Project &project) {
        return findByName(project, options.project, AssetKind::Weapon, options.weapon);
    });
    if (!id)
        return failure(id.error());
    const Result<Project> project = applyOverrides(*loaded, {*id, Project::settingsId}, options.overrides);
    if (!project)
        return failure(project.error());
    const Weapon &weapon = *project->find<Weapon>(*id);
    for (const AssetId reference : {weapon.pattern, weapon.kick}) {
        if (const auto *curve = project->find<CurveAsset>(reference); curve && curve->isPlaceholder())
            return failure({options.project, weapon.name, recoilWarnings(*project, *curve).front(), {}});
    }
    return planFiring(options, weapon).map([&](const FiringPlan &plan) {
        return describeSpray(fireWeapon(*project, weapon, plan), weapon);
    });
}

} // namespace

Runner declareRecoil(CLI::App &command)
{
    const auto options = std::make_shared<RecoilOptions>();
    const Field &fireRate = *assetType(AssetKind::Weapon).field("fire_rate");
    addOption(command, "project", "PROJECT", options->project, "A .dryfire file", Presence::Required);
    addOption(command, "--weapon", "NAME", options->weapon, "The weapon's tag", Presence::Required);
    addIntegerOption(command, "--shots", options->shots, 1, limits::shots, "How many to fire; by default the magazine");
    addNumberOption(command, "--rpm", options->fireRate, fireRate.minimum, fireRate.maximum,
                    "Rounds a minute; by default the weapon's");
    addNumbersOption(command, "--times", "T,T,...", options->times, 0,
                     "When the shots are due, in seconds, in place of a fire rate");
    addNumberOption(command, "--fps", options->frameRate, 1, limits::frameRate,
                    "Fire on frames; by default time is continuous");
    addIntegerOption(command, "--seed", options->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                     "Accepted for scripts; control shakes give the same spray for every seed");
    addSetOption(command, options->overrides);
    return [options] { return runRecoil(*options); };
}

} // namespace dryfire

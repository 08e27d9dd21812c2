#include "app/cli/Arguments.h"
#include "app/cli/AssetLookup.h"
#include "app/cli/Command.h"
#include "app/cli/WeaponOptions.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/analysis/spray/Spray.h"
#include "core/analysis/spray/TriggerSteps.h"
#include "core/formats/ResultJson.h"
#include "core/model/Limits.h"
#include "core/model/UnknownNumbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

struct FiringOptions
{
    WeaponOptions subject;
    std::optional<std::int64_t> shots;
    std::vector<double> times;
    std::optional<double> frameRate;
    std::optional<std::int64_t> seed;
    std::string script;
    std::string stance;
    bool hasSway = false;
};

Result<FiringPlan> planFiring(const FiringOptions &options, const Project &project, const Weapon &weapon)
{
    if (!options.script.empty()) {
        return findByName(project, options.subject.project, AssetKind::TriggerScript, options.script)
            .and_then(
                [&](AssetId script) { return planScript(project, *project.find<TriggerScript>(script), weapon); });
    }
    std::vector<double> times = options.times;
    if (times.empty())
        return FiringPlan{shotTimesOf(weapon, int(options.shots.value_or(weapon.magazine)))};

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
    return FiringPlan{times};
}

Report describeSpray(const Spray &spray, const Weapon &weapon)
{
    Report report;
    report.json = {{"weapon", weapon.name}, {"shots", shotsToJson(spray)}};
    report.table = {{"Shot", "Time (s)", "Pitch (deg)", "Yaw (deg)", "Spread (deg)", "Key", ""}};
    for (const Shot &shot : spray.shots) {
        const PatternStep step = shot.kick.step;
        report.table.push_back({std::to_string(report.table.size()), fixed(shot.time, 4), fixed(shot.aim.pitch, 4),
                                fixed(shot.aim.yaw, 4), fixed(shot.spread, 4), std::to_string(step.time),
                                step.isLooped ? "looped" : ""});
    }
    for (const Issue &warning : recoilWarnings(spray.project, weapon))
        report.notes.push_back("warning: " + warning.message);
    return report;
}

Result<Report> runRecoil(const FiringOptions &options)
{
    const Result<LoadedWeapon> loaded = loadWeapon(options.subject);
    if (!loaded)
        return failure(loaded.error());
    const Project &project = loaded->project;
    Weapon weapon = loaded->weapon();
    weapon.seed = int(options.seed.value_or(weapon.seed));
    const Result<Stance> stance =
        checkCanFire(project, options.subject.project, weapon).and_then([&] { return parseStance(options.stance); });
    if (!stance)
        return failure(stance.error());

    return planFiring(options, project, weapon).map([&](FiringPlan plan) {
        plan.frameRate = options.frameRate;
        plan.stance = *stance;
        plan.layers = {.randomness = true, .sway = options.hasSway};
        Report report = describeSpray(fireWeapon(project, weapon, plan), weapon);
        for (const char *key : {options.times.empty() ? "fire_rate" : "", readingKey}) {
            if (isUnknown(weapon, key))
                report.notes.push_back(fmt::format("note: {}: {}", weapon.name, describeStandIn(weapon, key)));
        }
        return report;
    });
}

} // namespace

Runner declareRecoil(CLI::App &command)
{
    const auto options = std::make_shared<FiringOptions>();
    addWeaponOptions(command, options->subject, "Rounds a minute; by default the weapon's");
    addIntegerOption(command, "--shots", options->shots, 1, limits::shots, "How many to fire; by default the magazine");
    addNumbersOption(command, "--times", "T,T,...", options->times, 0,
                     "When the shots are due, in seconds, in place of a fire rate");
    addNumberOption(command, "--fps", options->frameRate, 1, limits::frameRate,
                    "Fire on frames; by default time is continuous, or 60 for recoil that is added per frame");
    addIntegerOption(command, "--seed", options->seed, 0, std::numeric_limits<std::uint32_t>::max(),
                     "For a weapon with randomness; by default the weapon's");
    addOption(command, "--script", "NAME", options->script, "A trigger script, in place of --shots and --times");
    addStanceOption(command, options->stance);
    addSwitch(command, "--sway", options->hasSway, "Add the weapon's sway");
    return [options] { return runRecoil(*options); };
}

} // namespace dryfire

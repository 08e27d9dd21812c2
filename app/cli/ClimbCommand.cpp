#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/level/Ground.h"
#include "core/model/Limits.h"

namespace dryfire {

namespace {

struct ClimbOptions
{
    SceneOptions scene{AssetKind::Character};
    std::vector<double> at;
    std::optional<double> yaw;
    std::optional<double> climbSpeed;
};

Report describeClimb(const LoadedScene &loaded, const ClimbReview &review)
{
    Report report{.notes = loaded.notes};
    report.json = climbToJson(loaded.scene, review);
    for (const ClimbCheck check : climbChecks)
        report.summary.push_back(describeVerdict(loaded.scene, review, check));
    for (const ClimbWarning &warning : review.warnings)
        report.summary.push_back("Warning: " + describeWarning(loaded.scene, review, warning));
    return report;
}

Result<Report> runClimb(const ClimbOptions &options)
{
    const Result<LoadedScene> loaded = loadScene(options.scene, {{"--at", !options.at.empty()}});
    if (!loaded)
        return failure(loaded.error());
    Character character = *loaded->scene.project.find<Character>(loaded->subject);
    character.rotation.yaw = options.yaw.value_or(character.rotation.yaw);
    Climber climber = climberOf(loaded->scene, character);
    const Result<Vector> centre =
        options.at.empty() ? climber.centre : vectorArgument(options.at, "--at", limits::coordinate);
    if (!centre)
        return failure(centre.error());
    climber.centre = *centre;
    if (options.climbSpeed)
        climber.velocity = *options.climbSpeed * climber.up;
    return describeClimb(
        *loaded, reviewClimb(loaded->scene.world(), climber, climbSettingsOf(loaded->scene.project, character)));
}

} // namespace

Runner declareClimb(CLI::App &command)
{
    const auto options = std::make_shared<ClimbOptions>();
    addSceneOptions(command, options->scene);
    addNumbersOption(command, "--at", "X,Y,Z", options->at, 3, "The capsule's centre, taken as given");
    addNumberOption(command, "--yaw", options->yaw, -36'000, 36'000, "Degrees from X towards Y");
    addNumberOption(command, "--climb-speed", options->climbSpeed, -limits::speed, limits::speed,
                    "Upwards, in centimetres a second");
    return [options] { return runClimb(*options); };
}

} // namespace dryfire

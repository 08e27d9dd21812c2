#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/level/Placing.h"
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

Json pointOf(const std::optional<Hit> &hit)
{
    return hit ? vectorToJson(hit->impactPoint) : Json();
}

Report describeClimb(const LoadedScene &loaded, const ClimbReview &review)
{
    constexpr std::array keys{"vault", "down_ledge", "reached_ledge"};
    Report report{.notes = loaded.notes};
    report.json["centre"] = vectorToJson(review.climber.centre);
    for (const ClimbCheck check : climbChecks) {
        report.summary.push_back(describeVerdict(loaded.scene, review, check));
        report.json[keys[std::size_t(check)]] = {{"ok", review.passes(check)}, {"message", report.summary.back()}};
    }
    report.json["vault"]["start"] = pointOf(review.vault.start);
    report.json["vault"]["land"] = pointOf(review.vault.land);
    report.json["warnings"] = Json::array();
    for (const ClimbWarning &warning : review.warnings) {
        const std::string message = describeWarning(loaded.scene, review, warning);
        report.json["warnings"].push_back(
            {{"code", keyOf(warning.code)}, {"message", message}, {"check", keys[std::size_t(warning.check)]}});
        report.summary.push_back("Warning: " + message);
    }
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

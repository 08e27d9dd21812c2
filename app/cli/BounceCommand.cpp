#include "app/cli/Arguments.h"
#include "app/cli/SceneOptions.h"
#include "core/analysis/bounce/FlightWording.h"
#include "core/model/Limits.h"

namespace dryfire {

namespace {

struct BounceOptions
{
    SceneOptions scene{AssetKind::Launcher};
    std::vector<double> from;
    std::vector<double> velocity;
    std::optional<double> lifetime;
    std::optional<double> frameRate;
};

Report describeBounces(const LoadedScene &loaded, const BounceReview &review)
{
    const Flight &flight = review.flight;
    Report report{.notes = loaded.notes};

    report.table = {{"Hit", "Time (s)", "Centre (cm)", "Angle (deg)", "Speed in", "Speed out", "Object"}};
    for (const ProjectileHit &hit : flight.hits) {
        const std::string object = loaded.scene.nameOf(hit.contact.object);
        report.table.push_back({std::to_string(report.table.size()), fixed(hit.time, 4),
                                vectorCell(hit.contact.location), fixed(hit.angle, 1),
                                fixed(hit.velocityBefore.norm(), 1), fixed(hit.velocityAfter.norm(), 1), object});
    }
    report.json = flightToJson(loaded.scene, flight);
    report.json["other_rules_end"] = flightEndToJson(review.other);
    report.summary = {describeEnd(loaded.scene, flight), "It ends at " + vectorCell(flight.last.position) + ".",
                      describeDifference(review)};
    if (const std::string corners = describeCorners(flight); !corners.empty())
        report.notes.push_back("warning: " + corners);
    return report;
}

Result<Report> runBounce(const BounceOptions &options)
{
    const Result<LoadedScene> loaded = loadScene(options.scene,
                                                 {{"--from", !options.from.empty()},
                                                  {"--velocity", !options.velocity.empty()},
                                                  {"--time", options.lifetime.has_value()}});
    if (!loaded)
        return failure(loaded.error());
    const Launcher &launcher = *loaded->scene.project.find<Launcher>(loaded->subject);
    const Launch saved = launchOf(loaded->scene, launcher);
    const Result<Vector> from =
        options.from.empty() ? saved.from : vectorArgument(options.from, "--from", limits::coordinate);
    const Result<Vector> velocity =
        options.velocity.empty() ? saved.velocity : vectorArgument(options.velocity, "--velocity", limits::speed);
    if (!from || !velocity)
        return failure((from ? velocity : from).error());
    const Launch launch{*from,
                        *velocity,
                        options.lifetime.value_or(saved.lifetime),
                        options.frameRate.value_or(saved.frameRate),
                        saved.shooter,
                        saved.gravity};
    return describeBounces(*loaded, reviewBounce(loaded->scene, launcher, launch));
}

} // namespace

Runner declareBounce(CLI::App &command)
{
    const auto options = std::make_shared<BounceOptions>();
    addSceneOptions(command, options->scene);
    addNumbersOption(command, "--from", "X,Y,Z", options->from, 3, "Where the centre starts, in centimetres");
    addNumbersOption(command, "--velocity", "X,Y,Z", options->velocity, 3, "In centimetres a second");
    addNumberOption(command, "--time", options->lifetime, 0, limits::lifetime, "The lifetime in seconds");
    addNumberOption(command, "--fps", options->frameRate, 1, limits::frameRate, "Frames a second; by default 60");
    return [options] { return runBounce(*options); };
}

} // namespace dryfire

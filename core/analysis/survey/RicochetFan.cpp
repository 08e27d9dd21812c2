#include "core/analysis/Wording.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/drawing/BounceDrawing.h"
#include "core/analysis/drawing/SurfacePaint.h"
#include "core/analysis/survey/SurveyJob.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

void paintHeat(const std::vector<Thrower::Outcome> &outcomes, double radius, SurveyReport &report)
{
    struct Cell
    {
        int count = 0;
        Vector sum = Vector::Zero();
        Vector normal = Vector::UnitZ();
    };
    constexpr double cellSize = 20;
    constexpr int shades = 6;
    std::map<std::array<double, 3>, Cell> cells;
    int most = 1;
    for (const Thrower::Outcome &outcome : outcomes) {
        const Vector index = (outcome.end / cellSize).array().floor();
        Cell &cell = cells[{index.x(), index.y(), index.z()}];
        cell = {cell.count + 1, cell.sum + outcome.end, outcome.normal};
        most = std::max(most, cell.count);
    }
    SurfacePaint paint;
    for (const auto &[index, cell] : cells) {
        const Vector middle = (Vector(index[0], index[1], index[2]) + Vector::Constant(0.5)) * cellSize;
        const Vector mean = cell.sum / cell.count;
        paint.addSquare(speedColour(std::floor(shades * std::sqrt(double(cell.count) / most)) / shades),
                        mean + alongPlane(middle - mean, cell.normal) - radius * cell.normal, cell.normal, cellSize);
    }
    paint.moveInto(report.drawing);
    report.drawing.legend.push_back({{speedColour(0), speedColour(0.33), speedColour(0.67), speedColour(1)},
                                     fmt::format("Flights that end in a 20 cm square: from 1 to {}", most)});
}

} // namespace

Result<SurveyReport> surveyFan(SurveyJob &job, const Launcher &launcher)
{
    const Thrower thrower(job.scene, launcher);
    const auto aimOf = [&, axis = Vector(axesOf(launcher.rotation).col(0))](std::size_t index) {
        return directionInCone(axis, launcher.aimError, index);
    };
    std::vector<Thrower::Outcome> outcomes(std::size_t(job.options.flights));
    if (!job.forEach(outcomes.size(), 1, [&](std::size_t index) { outcomes[index] = thrower.tryAim(aimOf(index)); }))
        return SurveyJob::cancelled();

    SurveyReport report{.columns = {"pitch", "yaw", "x", "y", "z", "reaches"}};
    constexpr std::size_t drawnFlights = 24;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const Rotator aim = rotatorFacing(aimOf(index));
        const Thrower::Outcome &outcome = outcomes[index];
        report.rows.push_back(
            {aim.pitch, aim.yaw, outcome.end.x(), outcome.end.y(), outcome.end.z(), double(outcome.reaches)});
        if (index < drawnFlights)
            drawPath(thrower.flightAlong(aimOf(index)), (outcome.reaches ? ink::pass : ink::plain).faded(0.25), 1,
                     report.drawing);
    }
    const auto reaching = double(std::ranges::count(outcomes, true, &Thrower::Outcome::reaches));
    const std::string flights =
        fmt::format("{} within {}° of the aim", counted(std::ssize(outcomes), "flight"), launcher.aimError);
    report.summary = thrower.hasTarget()
        ? fmt::format("{}% of {} reach {}.", rounded(100 * reaching / double(outcomes.size())), flights,
                      job.scene.project.find(launcher.target)->name)
        : flights + ". Give the launcher a target to see how many reach it.";
    paintHeat(outcomes, projectileOf(job.scene.project, launcher).radius, report);
    return report;
}

} // namespace dryfire

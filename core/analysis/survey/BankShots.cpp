#include "core/analysis/Wording.h"
#include "core/analysis/bounce/Landmark.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/drawing/BounceDrawing.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/survey/SurveyJob.h"
#include "core/mechanics/Angles.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Three or more bounces count as one kind.
constexpr int bounceKinds = 4;
constexpr std::size_t aimsPerKind = 6;
constexpr std::size_t nearMissesFollowed = 60;

struct BankAim
{
    Vector direction = Vector::UnitX();
    Thrower::Outcome outcome = {};
    /// The aim error, in degrees, that the throw tolerates in every direction tried.
    double tolerance = 0;
    /// Which of the places to stand it is thrown from.
    std::size_t stand = 0;
    bool hasLandmark = false;

    int kind() const { return std::min(outcome.bounces, bounceKinds - 1); }
    double angleTo(const BankAim &other) const
    {
        return degrees(std::acos(std::min(1.0, direction.dot(other.direction))));
    }
};

/// Steps towards the target from a near miss, in ever smaller steps.
void homeIn(const Thrower &thrower, BankAim &aim, double step)
{
    for (int round = 0; round < 12 && !aim.outcome.reaches; ++round) {
        const Vector from = aim.direction;
        for (const double bearing : {0.0, 0.25, 0.5, 0.75}) {
            const Vector direction = tilted(from, step, bearing + 0.1 * round);
            if (const Thrower::Outcome outcome = thrower.tryAim(direction); outcome.miss < aim.outcome.miss)
                aim = {direction, outcome, 0, aim.stand};
        }
        step /= aim.direction == from ? 2 : 1;
    }
}

/// Measures the tolerance, and returns an aim that is nearer the middle of what reaches.
Vector measure(const Thrower &thrower, BankAim &aim)
{
    constexpr int bearings = 12;
    constexpr double widest = 20;
    Vector middle = Vector::Zero();
    aim.tolerance = widest;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const auto reaches = [&](double angle) {
            return thrower.tryAim(tilted(aim.direction, angle, double(bearing) / bearings)).reaches;
        };
        double inside = 0;
        double outside = 0.05;
        while (outside < widest && reaches(outside))
            inside = std::exchange(outside, 1.6 * outside);
        for (int halving = 0; halving < 3; ++halving) {
            const double between = (inside + outside) / 2;
            (reaches(between) ? inside : outside) = between;
        }
        aim.tolerance = std::min(aim.tolerance, inside);
        middle += tilted(aim.direction, inside, double(bearing) / bearings);
    }
    return middle.normalized();
}

void centreAim(const Thrower &thrower, BankAim &best)
{
    Vector next = measure(thrower, best);
    for (int round = 0; round < 3; ++round) {
        BankAim aim{next, thrower.tryAim(next), 0, best.stand};
        if (!aim.outcome.reaches || aim.kind() != best.kind())
            return;
        next = measure(thrower, aim);
        best = aim.tolerance > best.tolerance ? aim : best;
    }
}

/// Keeps the aims that reach the target and are not the same shot as an earlier one.
std::vector<BankAim> distinctAims(const std::vector<BankAim> &aims, double apart, std::size_t perKind)
{
    std::vector<BankAim> kept;
    for (const BankAim &aim : aims) {
        const auto isSame = [&](const BankAim &other) {
            return other.stand == aim.stand && other.kind() == aim.kind()
                && other.angleTo(aim) < apart + other.tolerance + aim.tolerance;
        };
        if (aim.outcome.reaches && std::size_t(std::ranges::count(kept, aim.kind(), &BankAim::kind)) < perKind
            && std::ranges::none_of(kept, isSame))
            kept.push_back(aim);
    }
    return kept;
}

/// Searches the directions from one place, while the progress goes from one share to another. Gives nothing if it is
/// cancelled.
std::optional<std::vector<BankAim>> findAims(SurveyJob &job, const Thrower &thrower, std::size_t stand,
                                             std::size_t flights, Span progress)
{
    const auto share = [&](double done) { return std::lerp(progress.begin, progress.end, done); };
    std::vector<BankAim> aims(flights);
    const double spacing = degrees(std::sqrt(4 * std::numbers::pi / double(aims.size())));
    const auto tryDirection = [&](std::size_t index) {
        const Vector direction = directionInCone(Vector::UnitZ(), 180, index);
        aims[index] = {direction, thrower.tryAim(direction), 0, stand};
    };
    if (!job.forEach(aims.size(), share(0.3), tryDirection))
        return std::nullopt;

    std::ranges::stable_sort(aims, {}, [](const BankAim &aim) { return aim.outcome.miss; });
    const auto hits = std::size_t(std::ranges::count_if(aims, [](const BankAim &aim) { return aim.outcome.reaches; }));
    aims.resize(std::min(aims.size(), hits + std::min(nearMissesFollowed, aims.size() / 16)));
    if (!job.forEach(aims.size(), share(0.5), [&](std::size_t index) { homeIn(thrower, aims[index], spacing / 2); }))
        return std::nullopt;

    aims = distinctAims(aims, 2 * spacing, std::clamp<std::size_t>(flights / 300, 1, 2 * aimsPerKind));
    if (!job.forEach(aims.size(), share(1), [&](std::size_t index) { centreAim(thrower, aims[index]); }))
        return std::nullopt;
    // Nobody could repeat an aim that forgives less than this many degrees.
    constexpr double leastTolerance = 0.01;
    std::erase_if(aims, [](const BankAim &aim) { return aim.tolerance < leastTolerance; });
    return aims;
}

} // namespace

Result<SurveyReport> surveyBankShots(SurveyJob &job, const Launcher &launcher)
{
    if (!Thrower(job.scene, launcher).hasTarget())
        return failure({{}, launcher.name, "It has no target.", "Add a landing zone, or set its target to a pawn."});
    const bool hasArea = job.scene.level->find(launcher.standingArea) != nullptr;
    const std::vector<Vector> stands =
        hasArea ? throwingPlacesOf(job.scene, launcher) : std::vector{toVector(launcher.location)};
    if (stands.empty())
        return failure({{},
                        launcher.name,
                        "Nobody can stand in its standing area.",
                        "Move the area so that its box takes in some floor."});

    std::vector<Thrower> throwers;
    std::vector<BankAim> aims;
    // The places share the work of four.
    const std::size_t flights =
        std::max<std::size_t>(1, std::size_t(job.options.flights) * 4 / std::max<std::size_t>(4, stands.size()));
    for (std::size_t stand = 0; stand < stands.size(); ++stand) {
        Launcher moved = launcher;
        moved.location = hasArea ? tidyLocation(stands[stand]) : launcher.location;
        const Span progress{double(stand) / double(stands.size()), double(stand + 1) / double(stands.size())};
        const auto found = findAims(job, throwers.emplace_back(job.scene, moved), stand, flights, progress);
        if (!found)
            return SurveyJob::cancelled();
        aims.insert(aims.end(), found->begin(), found->end());
    }
    for (BankAim &aim : aims)
        aim.hasLandmark = landmarkOf(*job.scene.level, stands[aim.stand], aim.direction).has_value();
    // An aim that can be lined up on something is repeated several times as exactly as one into the sky.
    constexpr double worthOfLandmark = 3;
    std::ranges::stable_sort(aims, std::greater(), [](const BankAim &aim) {
        return aim.tolerance * (aim.hasLandmark ? worthOfLandmark : 1);
    });

    const std::string bounce = throwers.front().aimsAtZone() ? "wall bounce" : "bounce";
    SurveyReport report{.columns = {"pitch", "yaw", "bounces", "tolerance"}};
    if (hasArea)
        report.columns.insert(report.columns.end(), {"x", "y", "z"});
    constexpr std::array colours{ink::plain, ink::pass, ink::marker, ink::warning};
    for (const BankAim &aim : distinctAims(aims, 0.5, aimsPerKind)) {
        const Rotator rotation = tidyRotation(rotatorFacing(aim.direction));
        const Point from = hasArea ? tidyLocation(stands[aim.stand]) : launcher.location;
        report.rows.push_back(
            {rotation.pitch, rotation.yaw, double(aim.outcome.bounces), aim.tolerance, from.x, from.y, from.z});
        report.rows.back().resize(report.columns.size());
        report.picks.push_back(
            {fmt::format("Forgives {:.2f}° of aim error, with {}: pitch {}°, yaw {}°{}", aim.tolerance,
                         counted(aim.outcome.bounces, bounce), rounded(rotation.pitch), rounded(rotation.yaw),
                         aim.hasLandmark ? "" : ", with nothing to line up on"),
             {from, rotation}});
        drawPath(throwers[aim.stand].flightAlong(aim.direction), colours[std::size_t(aim.kind())].faded(0.6), 1.2,
                 report.drawing);
    }
    for (std::size_t kind = 0; kind < colours.size(); ++kind)
        report.drawing.legend.push_back(
            {{colours[kind]}, kind + 1 == colours.size() ? "More" : counted(std::ptrdiff_t(kind), bounce)});
    report.summary =
        fmt::format("Found {} to reach {}, searching from {} directions{}.", counted(std::ssize(report.picks), "way"),
                    job.scene.project.find(launcher.target)->name, flights,
                    hasArea ? " at each of " + counted(std::ssize(stands), "place") : "");
    if (report.picks.empty())
        report.summary += " Move the launcher, add a standing area, or raise Flights.";
    return report;
}

} // namespace dryfire

#include "core/analysis/Wording.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/drawing/ClimbDrawing.h"
#include "core/analysis/drawing/SurfacePaint.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/survey/SpotGroups.h"

#include <fmt/format.h>

#include <bit>

namespace dryfire {

namespace {

/// One bit for each heading.
struct HeadingSet
{
    std::uint32_t passes = 0;
    std::uint32_t warns = 0;
};

struct SpotVerdicts
{
    HeadingSet vault;
    HeadingSet ledge;

    std::uint32_t passes() const { return vault.passes | ledge.passes; }
    std::uint32_t warns() const { return vault.warns | ledge.warns; }
};

void paintHeadings(SurfacePaint &paint, const Hit &ground, const SpotVerdicts &verdicts, const SurveyOptions &options)
{
    const double radius = 0.48 * options.spacing;
    if (verdicts.passes() == 0)
        paint.addSquare(ink::dim, ground.location, ground.impactNormal, radius / 3);
    for (int heading = 0; heading < options.headings; ++heading) {
        const auto has = [&](std::uint32_t headings) { return (headings >> unsigned(heading) & 1U) != 0; };
        const auto rim = [&](double side) -> Vector {
            return radius * axesOf({0, 360.0 * (heading + side) / options.headings, 0}).col(0);
        };
        // A warning's wedge points outwards, so that it differs in shape too.
        if (has(verdicts.warns()))
            paint.addTriangle(ink::fail, ground.location, ground.impactNormal, {rim(0), 0.3 * rim(1), 0.3 * rim(-1)});
        else if (has(verdicts.passes()))
            paint.addTriangle(colourOf(has(verdicts.vault.passes) ? ClimbCheck::Vault : ClimbCheck::DownLedge),
                              ground.location, ground.impactNormal, {Vector::Zero(), rim(-0.5), rim(0.5)});
    }
}

} // namespace

Result<SurveyReport> surveyClimbs(SurveyJob &job, const Character &character)
{
    ClimbSettingsData settings = climbSettingsOf(job.scene.project, character);
    settings.reachedLedge.isEnabled = false;
    const Result<std::vector<WalkableSpot>> found = job.walkableSpots(settings.capsule, settings.maxSlope);
    if (!found)
        return failure(found.error());
    const std::vector<WalkableSpot> &spots = *found;
    const auto facing = [&](int heading) {
        return Rotator{0, std::remainder(360.0 * heading / job.options.headings, 360), 0};
    };
    std::vector<Vector> forwards(std::size_t(job.options.headings));
    for (std::size_t heading = 0; heading < forwards.size(); ++heading)
        forwards[heading] = axesOf(facing(int(heading))).col(0);
    const auto reviewAt = [&](std::size_t spot, std::size_t heading) {
        return reviewClimb(job.world, {standingCentre(spots[spot].ground, settings), forwards[heading]}, settings,
                           settings.maxSlope);
    };

    std::vector<SpotVerdicts> verdicts(spots.size());
    const bool isDone = job.forEach(spots.size(), 1, [&](std::size_t spot) {
        for (std::size_t heading = 0; heading < forwards.size(); ++heading) {
            const ClimbReview review = reviewAt(spot, heading);
            verdicts[spot].vault.passes |= std::uint32_t(review.vault.passes) << heading;
            verdicts[spot].ledge.passes |= std::uint32_t(review.downLedge.passes) << heading;
            for (const ClimbWarning &warning : review.warnings)
                (warning.check == ClimbCheck::Vault ? verdicts[spot].vault : verdicts[spot].ledge).warns |= 1U
                    << heading;
        }
    });
    if (!isDone)
        return SurveyJob::cancelled();

    SurveyReport report{.columns = {"x", "y", "z", "vault", "vault_warning", "down_ledge", "down_ledge_warning"}};
    SurfacePaint paint;
    int withVault = 0;
    int withLedge = 0;
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        const Vector &at = spots[spot].ground.location;
        const auto &[vault, ledge] = verdicts[spot];
        report.rows.push_back({at.x(), at.y(), at.z(), double(vault.passes), double(vault.warns), double(ledge.passes),
                               double(ledge.warns)});
        withVault += int(vault.passes != 0);
        withLedge += int(ledge.passes != 0);
        paintHeadings(paint, spots[spot].ground, verdicts[spot], job.options);
    }
    const auto warnsAt = [&](std::size_t spot) { return verdicts[spot].warns(); };
    const auto groups = groupSpots(spots, job.options.spacing, [&](std::size_t spot) { return warnsAt(spot) != 0; });
    for (const std::vector<std::size_t> &group : std::span(groups).first(std::min(groups.size(), mostPicks))) {
        const std::size_t spot =
            std::ranges::max(group, {}, [&](std::size_t member) { return std::popcount(warnsAt(member)); });
        const int heading = std::countr_zero(warnsAt(spot));
        const ClimbReview review = reviewAt(spot, std::size_t(heading));
        report.picks.push_back({fmt::format("{}: {}", counted(std::ssize(group), "spot"),
                                            describeWarning(job.scene, review, review.warnings.front())),
                                {tidyLocation(spots[spot].ground.location), facing(heading)}});
    }
    report.summary = fmt::format(
        "Of {} spots {} cm apart, {} have a vault and {} a down ledge. There are warnings in {}.", spots.size(),
        rounded(job.options.spacing), withVault, withLedge, counted(std::ssize(groups), "place"));
    report.drawing.legend = {{{ink::fail}, "A check passes with a warning"},
                             {{ink::dim}, "Walkable, and no check passes"}};
    paint.moveInto(report.drawing);
    return report;
}

} // namespace dryfire

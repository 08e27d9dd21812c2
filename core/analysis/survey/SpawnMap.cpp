#include "core/analysis/Wording.h"
#include "core/analysis/drawing/SurfacePaint.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/squad/SquadWording.h"
#include "core/analysis/survey/SpotGroups.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::string describeSquadAt(Scene scene, AssetId spawner, const Point &location)
{
    scene.project.update<Spawner>(spawner, [&](Spawner &moved) { moved.location = location; });
    return describeSquad(scene, reviewSquads(scene, *scene.project.find<Spawner>(spawner)));
}

} // namespace

Result<SurveyReport> surveySpawns(SurveyJob &job, const Spawner &spawner)
{
    const std::vector<SquadGroup> groups = squadGroupsOf(job.scene.project, spawner);
    const Result<std::vector<WalkableSpot>> found =
        job.walkableSpots(groups.empty() ? Capsule() : groups.front().capsule, SquadSettings().maxSlope);
    if (!found)
        return failure(found.error());
    const std::vector<WalkableSpot> &spots = *found;
    const SquadReview review = reviewSquads(job.scene, spawner);
    const std::vector<SquadMember> earlier = membersOf(std::span(review.runs).first(review.subject));
    const double hover = hoverHeightOf(job.scene, spawner);
    const Vector lift =
        (hover >= 1 && hover <= spawner.search.maxGroundDistance ? hover : restingHeightOf(spawner)) * Vector::UnitZ();

    std::vector<int> lost(spots.size());
    const auto locationOf = [&](std::size_t spot) { return tidyLocation(spots[spot].ground.location + lift); };
    if (!job.forEach(spots.size(), 1, [&](std::size_t spot) {
            lost[spot] = placeSquad(job.world, toVector(locationOf(spot)), groups, spawner.search, earlier).unplaced;
        }))
        return SurveyJob::cancelled();

    SurveyReport report{.columns = {"x", "y", "z", "placed", "unplaced"}};
    const int wanted = review.run().wanted();
    SurfacePaint paint;
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        const Point at = locationOf(spot);
        report.rows.push_back({at.x, at.y, at.z, double(wanted - lost[spot]), double(lost[spot])});
        paint.addSquare(lost[spot] == 0               ? ink::pass
                            : 2 * lost[spot] > wanted ? ink::fail
                                                      : ink::warning,
                        spots[spot].ground.location, spots[spot].ground.impactNormal, 0.6 * job.options.spacing,
                        lost[spot] == 0 ? 0 : 45);
    }
    const auto places = groupSpots(spots, job.options.spacing, [&](std::size_t spot) { return lost[spot] > 0; });
    report.picks.resize(std::min(places.size(), mostPicks));
    const bool isDone = job.forEach(report.picks.size(), 1, [&](std::size_t index) {
        const std::size_t worst = std::ranges::max(places[index], {}, [&](std::size_t spot) { return lost[spot]; });
        report.picks[index] = {fmt::format("{}, at worst: {}", counted(std::ssize(places[index]), "spot"),
                                           describeSquadAt(job.scene, spawner.id, locationOf(worst))),
                               {locationOf(worst), spawner.rotation}};
    });
    if (!isDone)
        return SurveyJob::cancelled();
    report.summary = fmt::format("The whole squad is placed from {} of {} spots {} cm apart.",
                                 std::ranges::count(lost, 0), spots.size(), rounded(job.options.spacing));
    report.drawing.legend = {{{ink::pass}, "All members are placed"},
                             {{ink::warning}, "Some members are lost"},
                             {{ink::fail}, "Most members are lost"}};
    paint.moveInto(report.drawing);
    return report;
}

} // namespace dryfire

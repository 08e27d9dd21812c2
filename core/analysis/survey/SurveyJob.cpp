#include "core/analysis/survey/SurveyJob.h"

#include "core/analysis/audit/ReachSearch.h"
#include "core/mechanics/Angles.h"
#include "core/model/Limits.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <atomic>

namespace dryfire {

bool SurveyJob::forEach(std::size_t count, double share, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> isCancelled = false;
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, std::clamp<std::size_t>(count / 256, 1, 64)),
        [&](const auto &range) {
            for (std::size_t index = range.begin(); index != range.end() && !isCancelled; ++index) {
                work(index);
                // A spot of a spawn map can take long, so cancelling does not wait for the end of the range.
                if (m_progress && !m_progress(std::lerp(m_done, share, double(finished) / double(count))))
                    isCancelled = true;
            }
            finished += range.size();
        },
        tbb::simple_partitioner());
    m_done = share;
    return !isCancelled;
}

Result<std::vector<WalkableSpot>> SurveyJob::walkableSpots(const Capsule &capsule, double maxSlope)
{
    const Bounds bounds = world.bounds();
    if (bounds.isEmpty())
        return {};
    const Vector first = (bounds.low / options.spacing - Vector::Constant(0.5)).array().ceil();
    const Vector counts = (bounds.high / options.spacing - first + Vector::Constant(0.5)).array().floor();
    if (counts.x() * counts.y() > limits::surveyColumns)
        return failure({{},
                        {},
                        fmt::format("At {} cm the level has {:.0f} spots, and the limit is {}.", options.spacing,
                                    counts.x() * counts.y(), limits::surveyColumns),
                        "Raise the spacing."});

    const double leastCosine = std::cos(radians(maxSlope));
    std::vector<std::vector<WalkableSpot>> lines(std::size_t(counts.y()));
    const bool isDone = forEach(lines.size(), 0.2, [&](std::size_t row) {
        for (int column = 0; column < int(counts.x()); ++column) {
            // The samples lie off the round coordinates, on which a blockout's edges lie.
            Vector from = (first + Vector(column + 0.5, double(row) + 0.5, 0)) * options.spacing;
            from.z() = bounds.high.z() + 1;
            for (int storey = 0; storey < 1000 && from.z() >= bounds.low.z(); ++storey) {
                const std::optional<Hit> hit =
                    world.traceLine(from, {from.x(), from.y(), bounds.low.z() - 1}, levelOnly);
                if (!hit)
                    break;
                const double height = capsule.reach() + slopeLift(capsule.radius, hit->impactNormal) + 1;
                if (!hit->startsInside && hit->impactNormal.z() >= leastCosine
                    && !world.overlapCapsule(hit->location + height * Vector::UnitZ(), capsule, levelOnly))
                    lines[row].push_back({column, int(row), *hit});
                // Nobody could stand on a floor that is closer under this one.
                from.z() = hit->location.z() - capsule.reach();
            }
        }
    });
    if (!isDone)
        return cancelled();
    std::vector<WalkableSpot> spots;
    for (const std::vector<WalkableSpot> &line : lines)
        spots.insert(spots.end(), line.begin(), line.end());
    if (scene.starts().empty())
        return spots;
    const Player player = playerOf(scene);
    return findReach(seenByPlayer(scene, player), player, [this](double) { return !m_progress || m_progress(m_done); })
        .map([&](const Reach &reach) {
            std::erase_if(spots, [&](const WalkableSpot &spot) {
                const Reach::Index place = reach.placeNear(spot.ground.location);
                return place == Reach::nowhere || reach.places[place].isOutside;
            });
            return spots;
        });
}

} // namespace dryfire

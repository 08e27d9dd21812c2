#include "widgets/viewport/ClearView.h"

namespace dryfire {

namespace {

double shareInSight(const ViewState &view, const Level &level, const std::vector<Vector> &points)
{
    const auto isSeen = [&](const Vector &point) { return view.camera.sees(point) && !view.isHidden(level, point); };
    return double(std::ranges::count_if(points, isSeen)) / double(points.size());
}

} // namespace

void frameInClearSight(ViewState &view, const Level &level, const Bounds &bounds, const std::vector<Vector> &points)
{
    constexpr double goodEnough = 0.7;
    constexpr double headroom = 60;
    view.camera.frame(bounds);
    if (points.empty() || shareInSight(view, level, points) >= goodEnough)
        return;

    const double top = std::ranges::max(points, {}, [](const Vector &point) { return point.z(); }).z();
    const ViewState start = view;
    double bestScore = 0;
    for (const std::optional<double> cut : {start.cutHeight, std::optional(std::round(top + headroom))}) {
        for (const double pitch : {start.camera.facing.pitch, -50.0, -70.0}) {
            for (int turn = -180; turn < 180; turn += 30) {
                ViewState tried = start;
                tried.cutHeight = cut;
                tried.camera.facing = {pitch, std::remainder(start.camera.facing.yaw + turn, 360), 0};
                tried.camera.frame(bounds);
                // Among views that show as much, the one that changes least wins.
                const double change = (cut == start.cutHeight ? 0 : 0.1) + std::abs(turn) / 3600.0
                    + std::abs(pitch - start.camera.facing.pitch) / 400;
                if (const double score = shareInSight(tried, level, points) - change; score > bestScore) {
                    bestScore = score;
                    view = tried;
                }
            }
        }
    }
}

} // namespace dryfire

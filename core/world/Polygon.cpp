#include "core/world/Polygon.h"

#include <algorithm>
#include <numeric>

namespace dryfire {
namespace {

/// Lays the corners on the plane that they are nearest to, so that they run anticlockwise.
std::vector<Eigen::Vector2d> flattenPolygon(std::span<const Vector> corners)
{
    Vector normal = Vector::Zero();
    for (std::size_t next = 2; next < corners.size(); ++next)
        normal += cross(corners[next - 1] - corners[0], corners[next] - corners[0]);
    Eigen::Index across = 0;
    normal.cwiseAbs().maxCoeff(&across);
    std::vector<Eigen::Vector2d> flat;
    flat.reserve(corners.size());
    for (const Vector &corner : corners)
        flat.emplace_back(corner[(across + 1) % 3], corner[(across + 2) % 3] * (normal[across] < 0 ? -1 : 1));
    return flat;
}

/// It is positive for a left turn.
double turnAt(const Eigen::Vector2d &before, const Eigen::Vector2d &at, const Eigen::Vector2d &after)
{
    return (at.x() - before.x()) * (after.y() - at.y()) - (at.y() - before.y()) * (after.x() - at.x());
}

} // namespace

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vector> corners)
{
    if (corners.size() < 3)
        return {};
    // This is ear clipping. Only a corner that does not turn left can lie inside an ear.
    const std::vector<Eigen::Vector2d> points = flattenPolygon(corners);
    const std::size_t count = points.size();
    std::vector<std::size_t> previous(count);
    std::vector<std::size_t> next(count);
    for (std::size_t index = 0; index < count; ++index) {
        previous[index] = (index + count - 1) % count;
        next[index] = (index + 1) % count;
    }
    const auto turnOf = [&](std::size_t index) {
        return turnAt(points[previous[index]], points[index], points[next[index]]);
    };
    std::vector<std::size_t> reflex(count);
    std::iota(reflex.begin(), reflex.end(), 0);
    std::erase_if(reflex, [&](std::size_t index) { return turnOf(index) > 0; });

    const auto isEar = [&](std::size_t tip) {
        const Eigen::Vector2d &a = points[previous[tip]];
        const Eigen::Vector2d &b = points[tip];
        const Eigen::Vector2d &c = points[next[tip]];
        return turnOf(tip) == 0 || (turnOf(tip) > 0 && std::ranges::none_of(reflex, [&](std::size_t other) {
                                        const Eigen::Vector2d &point = points[other];
                                        return point != a && point != b && point != c && turnAt(a, b, point) >= 0
                                            && turnAt(b, c, point) >= 0 && turnAt(c, a, point) >= 0;
                                    }));
    };

    std::vector<std::array<std::size_t, 3>> triangles;
    // A polygon that crosses itself runs out of ears. What is left of it becomes a fan.
    bool isStuck = false;
    for (std::size_t tip = 1, misses = 0; triangles.size() + 2 < count; tip = next[tip]) {
        isStuck |= misses > count - triangles.size();
        if (!isStuck && !isEar(tip)) {
            ++misses;
            continue;
        }
        misses = 0;
        triangles.push_back({previous[tip], tip, next[tip]});
        next[previous[tip]] = next[tip];
        previous[next[tip]] = previous[tip];
        std::erase(reflex, tip);
    }
    return triangles;
}

} // namespace dryfire

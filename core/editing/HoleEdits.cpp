#include "core/editing/HoleEdits.h"

#include "core/analysis/spray/WallProjection.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

void moveHoles(std::vector<Rotator> &holes, const std::vector<std::size_t> &selected, LaterHoles later,
               const std::function<Rotator(const Rotator &)> &move)
{
    Rotator shift;
    for (std::size_t hole = 1; hole < holes.size(); ++hole) {
        if (std::ranges::binary_search(selected, hole))
            shift = move(holes[hole]) - holes[hole];
        else if (later == LaterHoles::Stay)
            shift = {};
        holes[hole] = holes[hole] + shift;
    }
}

std::size_t insertHole(std::vector<Rotator> &holes, const Rotator &hole)
{
    std::size_t best = holes.size();
    double least = angleBetween(holes.back(), hole);
    for (std::size_t next = 1; next < holes.size(); ++next) {
        const double detour = angleBetween(holes[next - 1], hole) + angleBetween(hole, holes[next])
            - angleBetween(holes[next - 1], holes[next]);
        if (detour < least) {
            least = detour;
            best = next;
        }
    }
    holes.insert(holes.begin() + std::ptrdiff_t(best), hole);
    return best;
}

void eraseHoles(std::vector<Rotator> &holes, const std::vector<std::size_t> &selected)
{
    for (std::size_t hole = holes.size(); hole-- > 1;) {
        if (std::ranges::binary_search(selected, hole))
            holes.erase(holes.begin() + std::ptrdiff_t(hole));
    }
}

void spreadHoles(std::vector<Rotator> &holes, std::size_t first, std::size_t last, std::vector<Rotator> stroke,
                 LaterHoles later)
{
    stroke.insert(stroke.begin(), holes[first]);
    std::vector<double> lengths{0};
    for (std::size_t point = 1; point < stroke.size(); ++point)
        lengths.push_back(lengths.back() + angleBetween(stroke[point - 1], stroke[point]));
    if (lengths.back() == 0)
        return;
    std::vector<std::size_t> moved;
    for (std::size_t hole = first + 1; hole <= last; ++hole)
        moved.push_back(hole);
    std::size_t done = 0;
    moveHoles(holes, moved, later, [&](const Rotator &) {
        const double length = lengths.back() * (double(++done) / double(moved.size()));
        const auto next = std::size_t(std::ranges::lower_bound(lengths, length) - lengths.begin());
        const double share = (length - lengths[next - 1]) / (lengths[next] - lengths[next - 1]);
        return stroke[next - 1] + (stroke[next] - stroke[next - 1]) * Rotator{share, share, 0};
    });
}

} // namespace dryfire

#include "core/analysis/audit/Reach.h"

namespace dryfire {

Reach::Index Reach::placeAt(const Vector &feet) const
{
    Index best = nowhere;
    double least = walker.stepHeight / 2 + 1;
    grid.forEachIn(StrideCell::of(walker, feet), [&](Index place) {
        if (const double gap = std::abs(feetAt(place).z() - feet.z()); gap <= least) {
            least = gap;
            best = place;
        }
    });
    return best;
}

Reach::Index Reach::placeNear(const Vector &feet) const
{
    for (const double up : {0.0, walker.stepHeight / 2, -walker.stepHeight / 2}) {
        for (const Vector &side : {Vector(0, 0, 0), {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
            if (const Index place = placeAt(feet + walker.stride() / 2 * side + up * Vector::UnitZ()); place != nowhere)
                return place;
        }
    }
    return nowhere;
}

Reach::Index Reach::nearestPlaceIn(const Bounds &box, const Vector &point) const
{
    constexpr double farthest = 2000;
    const Bounds nearby = Bounds::around(point, Vector::Constant(farthest));
    const StrideCell first = StrideCell::of(walker, box.low.cwiseMax(nearby.low));
    const StrideCell last = StrideCell::of(walker, box.high.cwiseMin(nearby.high));
    Index best = nowhere;
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            grid.forEachIn({x, y}, [&](Index place) {
                if (const Vector &feet = feetAt(place); box.overlaps({feet, feet})
                    && (best == nowhere || (feet - point).squaredNorm() < (feetAt(best) - point).squaredNorm()))
                    best = place;
            });
        }
    }
    return best;
}

Reach::Index Reach::placeMeantBy(const Vector &point, double margin) const
{
    constexpr double mostHover = 250;
    const Index exact = placeAt(point);
    return exact != nowhere
        ? exact
        : nearestPlaceIn({point - Vector(margin, margin, mostHover), point + Vector(margin, margin, walker.stepHeight)},
                         point);
}

Bounds Reach::bounds() const
{
    Bounds floor;
    for (const Place &place : places) {
        if (!place.isOutside)
            floor.add(place.footing.feet);
    }
    return floor;
}

std::vector<Reach::Move> Reach::movesTo(Index place) const
{
    std::vector<Move> route;
    for (Index move = places[place].arrival; move != nowhere; move = places[moves[move].from].arrival)
        route.push_back(moves[move]);
    std::ranges::reverse(route);
    return route;
}

} // namespace dryfire

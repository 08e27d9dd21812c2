#include "core/analysis/drawing/FloorPaint.h"

namespace dryfire {

namespace {

struct PaintedCell
{
    StrideCell cell;
    /// It is on the floor, at the middle of the cell.
    Vector point;
    Vector normal;
    Colour colour;
};

/// Gives nothing where the capsule only hangs on an edge, since the paint would hang there too.
std::optional<PaintedCell> cellToPaint(const Reach &reach, const Reach::Place &place, Colour colour)
{
    const StrideCell cell = StrideCell::of(reach.walker, place.footing.feet);
    const Footing &footing = place.footing;
    // The capsule touches a slope off its centre, and that gives the slope's normal.
    Vector normal =
        (footing.centre() - reach.walker.capsule.halfAxis() * Vector::UnitZ() - footing.contact).normalized();
    Vector point = footing.contact;
    if (place.room != Reach::Room::Open && place.room != Reach::Room::Wedged && normal.z() < 0.999) {
        const std::optional<Hit> ground =
            probeLevel(reach.world, footing.centre(),
                       -(reach.walker.capsule.reach() + reach.walker.stepHeight) * Vector::UnitZ())
                .hit;
        if (!ground || ground->impactNormal.z() < 0.6)
            return std::nullopt;
        point = ground->location;
        normal = ground->impactNormal;
    }
    if (normal.z() < 0.6)
        normal = Vector::UnitZ();
    const Vector shift = levelOffset(point, cell.centre(reach.walker));
    return PaintedCell{cell, point + shift - shift.dot(normal) / normal.z() * Vector::UnitZ(), normal, colour};
}

/// It follows the slope, is thick enough for a step up or down, and overlaps its neighbours so that no seam shows.
DrawnSolid slabOver(const PaintedCell &first, std::ptrdiff_t cells, double stride)
{
    constexpr double thickness = 60;
    constexpr double overlap = 1.3;
    Matrix axes = Matrix::Identity();
    axes.row(2).head<2>() = -first.normal.head<2>() / first.normal.z();
    const double length = stride * double(cells - 1);
    return {{ShapeForm::Box, {length + overlap * stride, overlap * stride, thickness}},
            {first.point + axes * Vector(length / 2, 0, -thickness / 2), axes},
            first.colour,
            Finish::Tint};
}

} // namespace

FixedSolids paintFloor(const Reach &reach, const PlaceColours &colourOf)
{
    std::vector<PaintedCell> cells;
    for (Reach::Index index = 0; index < reach.places.size(); ++index) {
        const std::optional<Colour> colour = colourOf(index);
        if (const std::optional<PaintedCell> cell =
                colour ? cellToPaint(reach, reach.places[index], *colour) : std::nullopt)
            cells.push_back(*cell);
    }
    std::ranges::sort(cells, {}, [](const PaintedCell &each) {
        return std::tuple(each.cell.y, std::lround(each.point.z()), each.cell.x);
    });
    auto slabs = std::make_shared<std::vector<DrawnSolid>>();
    for (auto first = cells.begin(); first != cells.end();) {
        const auto last = std::adjacent_find(first, cells.end(), [](const PaintedCell &one, const PaintedCell &next) {
            return next.cell.y != one.cell.y || next.cell.x != one.cell.x + 1 || next.colour != one.colour
                || std::abs(next.point.z() - one.point.z()) > 0.01 || !next.normal.isApprox(one.normal, 1e-3);
        });
        const auto end = last == cells.end() ? last : last + 1;
        slabs->push_back(slabOver(*first, end - first, reach.walker.stride()));
        first = end;
    }
    return slabs;
}

} // namespace dryfire

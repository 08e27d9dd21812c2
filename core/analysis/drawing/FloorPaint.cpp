#include "core/analysis/drawing/FloorPaint.h"

#include "core/analysis/drawing/SurfacePaint.h"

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
    SurfacePaint paint;
    const double half = reach.walker.stride() / 2;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto last = std::adjacent_find(first, cells.end(), [](const PaintedCell &one, const PaintedCell &next) {
            return next.cell.y != one.cell.y || next.cell.x != one.cell.x + 1 || next.colour != one.colour
                || std::abs(next.point.z() - one.point.z()) > 0.01 || !next.normal.isApprox(one.normal, 1e-3);
        });
        const auto end = last == cells.end() ? last : last + 1;
        const double farEnd = half * double(2 * (end - first) - 1);
        paint.addTriangle(first->colour, first->point, first->normal,
                          {{{-half, -half, 0}, {farEnd, -half, 0}, {farEnd, half, 0}}});
        paint.addTriangle(first->colour, first->point, first->normal,
                          {{{-half, -half, 0}, {farEnd, half, 0}, {-half, half, 0}}});
        first = end;
    }
    DrawList list;
    paint.moveInto(list);
    return std::make_shared<std::vector<DrawnSolid>>(std::move(list.solids));
}

} // namespace dryfire

#include "core/analysis/drawing/RangeDrawing.h"

#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/spray/FigureHits.h"

namespace dryfire {

DrawList drawRange(const RangeSession &session, double range)
{
    constexpr double floorHeight = -130;
    const double width = 2 * range + 600;
    DrawList list = drawFigure({range, 0, floorHeight}, 0);
    list.marks.clear();
    list.solids.push_back(
        {{ShapeForm::Box, {width, width, 10}}, {{range / 2, 0, floorHeight - 10}}, ink::level, Finish::Level});
    list.solids.push_back(
        {{ShapeForm::Box, {10, width, range / 2 + 400}}, {{range + 6, 0, floorHeight}}, ink::plain, Finish::Level});
    for (const Rotator &hole : session.holes()) {
        const WallPoint point = wallPoint(hole, range);
        const BodyPart part = partAt(point);
        if (std::abs(std::remainder(hole.yaw, 360)) < 80)
            list.marks.push_back({{range, point.right, point.up},
                                  Glyph::Dot,
                                  part == BodyPart::Head       ? ink::fail
                                      : part == BodyPart::Body ? ink::selected
                                                               : ink::plain});
    }
    return list;
}

DrawList drawHeldWeapon(const RangeSession &session)
{
    const Matrix view = axesOf(session.aim());
    const Pose weapon{view * Vector(52, 15, -15), view * axesOf({0, 0, session.weaponRoll()})};
    DrawList list;
    const auto addPart = [&](const Vector &base, const Vector &size, Colour colour) {
        list.solids.push_back({{ShapeForm::Box, size}, {weapon.apply(base), weapon.axes}, colour});
    };
    constexpr Colour steel{0x5a, 0x62, 0x70};
    addPart({0, 0, -3}, {44, 5, 7}, steel);
    addPart({40, 0, 0}, {36, 2, 2}, steel);
    addPart({4, 0, -17}, {6, 3, 14}, steel);
    addPart({-6, 0, 4}, {1.5, 4, 2.5}, ink::dim);
    addPart({52, 0, 2}, {1, 0.8, 4.5}, ink::selected);
    return list;
}

} // namespace dryfire

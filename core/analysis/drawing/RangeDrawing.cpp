#include "core/analysis/drawing/RangeDrawing.h"

#include "core/analysis/Wording.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/spray/FigureHits.h"
#include "core/mechanics/Angles.h"

#include <fmt/format.h>

namespace dryfire {

std::string describeScore(const RangeTarget &target, const Vitals &vitals)
{
    if (target.pellets == 0)
        return "Not shot at";
    return fmt::format("{} of {} hit{}\n{}", target.hits, target.pellets,
                       target.headHits > 0 ? fmt::format(", {} head", target.headHits) : "",
                       target.timeToKill ? fmt::format("Killed in {:.2f} s", *target.timeToKill)
                                         : rounded(vitals.healthAfter(target.damage)) + " health left");
}

DrawList drawRange(const RangeSession &session)
{
    constexpr double floorHeight = -130;
    DrawList list;
    double farthest = 0;
    for (const RangeTarget &target : session.targets()) {
        const Matrix lane = axesOf({0, target.yaw, 0});
        DrawList figure = drawFigure(lane * Vector(target.distance, 0, floorHeight), target.yaw);
        figure.marks.clear();
        for (DrawnSolid &limb : figure.solids)
            limb.colour = target.timeToKill ? ink::pawn : limb.colour;
        list.append(figure);
        const Vector board{10, 1.96 * target.distance * std::tan(radians(RangeTargets::laneWidth / 2)),
                           target.distance / 2 - floorHeight};
        list.solids.push_back({{ShapeForm::Box, board},
                               {lane * Vector(target.distance + 6, 0, floorHeight), lane},
                               ink::plain,
                               Finish::Level});
        farthest = std::max(farthest, target.distance);
    }
    list.solids.push_back({{ShapeForm::Box, {2 * farthest + 600, 2 * farthest + 600, 10}},
                           {{farthest / 2, 0, floorHeight - 10}},
                           ink::level,
                           Finish::Level});

    for (const RangeHole &hole : session.holes()) {
        const RangeTarget &target = session.targets()[hole.target];
        if (std::abs(std::remainder(hole.aim.yaw - target.yaw, 360)) < 80)
            list.marks.push_back({axesOf({0, target.yaw, 0}) * Vector(target.distance, hole.point.right, hole.point.up),
                                  Glyph::Dot,
                                  hole.zone == HitZone::Head       ? ink::fail
                                      : hole.zone == HitZone::None ? ink::plain
                                                                   : ink::selected});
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

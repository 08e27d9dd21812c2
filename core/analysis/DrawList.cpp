#include "core/analysis/DrawList.h"

#include <numbers>

namespace dryfire {

void DrawList::append(const DrawList &other)
{
    const auto extend = [](auto &items, const auto &more) { items.insert(items.end(), more.begin(), more.end()); };
    extend(lines, other.lines);
    extend(solids, other.solids);
    extend(fixedSolids, other.fixedSolids);
    extend(marks, other.marks);
    extend(grips, other.grips);
    extend(captions, other.captions);
    extend(legend, other.legend);
    groundHeight = groundHeight ? groundHeight : other.groundHeight;
}

void DrawList::addSphere(const Vector &centre, double radius, Colour colour)
{
    solids.push_back({{ShapeForm::Sphere, Vector::Constant(2 * radius)}, {centre - radius * Vector::UnitZ()}, colour});
}

void DrawList::addCapsule(const Vector &centre, const Capsule &capsule, Colour colour)
{
    solids.push_back({{ShapeForm::Pawn, 2 * Vector(capsule.radius, capsule.radius, capsule.reach())},
                      {centre - capsule.reach() * Vector::UnitZ()},
                      colour});
}

void DrawList::addCircle(const Vector &centre, double radius, Colour colour, double width, Stroke stroke)
{
    constexpr int sides = 24;
    const auto at = [&](int side) -> Vector {
        const double angle = 2 * std::numbers::pi * side / sides;
        return centre + radius * Vector(std::cos(angle), std::sin(angle), 0);
    };
    for (int side = 0; side < sides; side += stroke == Stroke::Dashed ? 2 : 1)
        lines.push_back({at(side), at(side + 1), colour, width});
}

void DrawList::addArrow(const Vector &from, const Vector &to, Colour colour, double width)
{
    const Matrix head = axesOf(rotatorFacing(to - from)) * std::min(14.0, (to - from).norm() / 4);
    lines.push_back({from, to, colour, width});
    for (const Vector &barb : {Vector(-1, 0.4, 0), Vector(-1, -0.4, 0), Vector(-1, 0, 0.4), Vector(-1, 0, -0.4)})
        lines.push_back({to, to + head * barb, colour, width});
}

void DrawList::addBoxOutline(const Bounds &box, const Pose &pose, Colour colour, Stroke stroke)
{
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if (!(corner & axis))
                lines.push_back(
                    {pose.apply(box.corner(corner)), pose.apply(box.corner(corner | axis)), colour, 1.5, stroke});
        }
    }
}

} // namespace dryfire

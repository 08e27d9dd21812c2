#include "core/analysis/drawing/AuditDrawing.h"

#include "core/analysis/drawing/SurfacePaint.h"

namespace dryfire {

namespace {

constexpr Colour reachedInk{0x62, 0x96, 0x48};
constexpr double overFloor = 12;

Colour colourOfFinding(IssueCode code)
{
    return code == IssueCode::LeavesPlayArea || code == IssueCode::Trap ? ink::fail : ink::warning;
}

} // namespace

DrawList drawReach(const Audit &audit)
{
    SurfacePaint paint;
    const Reach &reach = audit.reach;
    for (std::size_t index = 0; index < reach.places.size(); ++index) {
        const Footing &footing = reach.places[index].footing;
        const Colour colour = audit.isTrapped[index] ? ink::other
            : reach.places[index].isOutside          ? ink::fail
                                                     : reachedInk;
        // The capsule touches a slope off its centre, and that gives the slope's normal.
        const Vector normal =
            (footing.centre() - reach.walker.capsule.halfAxis() * Vector::UnitZ() - footing.contact).normalized();
        if (normal.z() > 0.7)
            paint.addSquare(colour, footing.contact, normal, 0.7 * reach.walker.stride());
    }
    DrawList list{.legend = {{{reachedInk}, "Reachable floor"},
                             {{ink::other}, "No way back"},
                             {{ink::fail}, "Outside the play area"}}};
    paint.moveInto(list);
    list.fixedSolids = {std::make_shared<std::vector<DrawnSolid>>(std::exchange(list.solids, {}))};
    return list;
}

DrawnMark markOf(const AuditFinding &finding, std::size_t number)
{
    const Colour colour = colourOfFinding(finding.code);
    return {finding.position + 100 * Vector::UnitZ(), colour == ink::fail ? Glyph::Cross : Glyph::Warning, colour,
            std::to_string(number), Emphasis::Alert};
}

DrawList drawFinding(const Audit &audit, const AuditFinding &finding)
{
    const Colour colour = colourOfFinding(finding.code);
    const Vector lift = overFloor * Vector::UnitZ();
    DrawList list{.findings = {{Glyph::Warning, colour, finding.message}}};
    for (std::size_t index = 1; index < finding.route.size(); ++index) {
        const Vector from = finding.route[index - 1].feet + lift;
        const auto &[feet, move] = finding.route[index];
        if (move == MoveKind::Walk) {
            list.lines.push_back({from, feet + lift, ink::selected, 2.5});
            continue;
        }

        Vector top = (from + feet) / 2;
        top.z() = std::max(from.z(), feet.z()) + (move == MoveKind::Vault ? 200 : 40);
        list.lines.push_back({from, top, ink::selected, 2.5});
        list.addArrow(top, feet + lift, ink::selected, 2.5);
        list.marks.push_back({top, Glyph::None, ink::selected, std::string(wordOfMove(move))});
    }
    std::ranges::reverse(list.marks);
    constexpr std::size_t mostTicks = 300;
    for (std::size_t index = 0; index < finding.stretch.size(); index += 1 + finding.stretch.size() / mostTicks)
        list.lines.push_back({finding.stretch[index], finding.stretch[index] + 50 * Vector::UnitZ(), colour, 3});
    if (finding.code == IssueCode::SealedIn || finding.code == IssueCode::CutOff) {
        for (const Vector &member : finding.stretch)
            list.marks.push_back({member, Glyph::Ring, colour});
    } else if (finding.code != IssueCode::LineUpMisses) {
        const Capsule &capsule = audit.reach.player.settings.capsule;
        const Vector centre = finding.position + capsule.reach() * Vector::UnitZ();
        list.addCapsule(centre, capsule, colour.faded(0.6));
        list.addArrow(centre, centre + 100 * axesOf({0, finding.yaw, 0}).col(0), ink::plain, 2);
    }
    return list;
}

std::vector<Vector> pointsOf(const AuditFinding &finding)
{
    std::vector<Vector> points;
    for (const double height : {30, 100, 170})
        points.emplace_back(finding.position + height * Vector::UnitZ());
    // The last moves of the route show how a player gets there.
    constexpr std::size_t lastMoves = 12;
    for (std::size_t back = 1; back <= std::min(finding.route.size(), lastMoves); back += 4)
        points.emplace_back(finding.route[finding.route.size() - back].feet + 30 * Vector::UnitZ());
    return points;
}

DrawList drawPlayAreas(const Scene &scene)
{
    DrawList list;
    for (const Shape *shape : scene.placed<Shape>()) {
        if (shape->isPlayArea)
            list.addBoxOutline(boxOf({ShapeForm::Box, toVector(shape->size)}),
                               {toVector(shape->location), axesOf(shape->rotation)}, ink::pass);
    }
    return list;
}

} // namespace dryfire

#include "core/analysis/drawing/AuditDrawing.h"

#include "core/analysis/audit/Carriers.h"
#include "core/analysis/audit/Starts.h"
#include "core/analysis/drawing/FloorPaint.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/model/AuditAssets.h"

namespace dryfire {

namespace {

constexpr Colour reachedInk{0x6a, 0x92, 0x66};
constexpr Colour outsideInk{0xa8, 0x68, 0x62};
constexpr double overFloor = 12;

Colour colourOfFinding(IssueCode code)
{
    return code == IssueCode::LeavesPlayArea || code == IssueCode::Trap ? ink::fail : ink::warning;
}

} // namespace

Colour colourOfPlace(const Audit &audit, Reach::Index place)
{
    return audit.standings[place] == Standing::Trapped                                      ? ink::other
        : audit.reach.places[place].isOutside || audit.standings[place] == Standing::Beyond ? outsideInk
                                                                                            : reachedInk;
}

DrawList drawReach(const Audit &audit)
{
    return {.fixedSolids = {paintFloor(audit.reach, [&](Reach::Index place) { return colourOfPlace(audit, place); })},
            .legend = legendOfReach()};
}

std::vector<LegendEntry> legendOfReach()
{
    return {{{reachedInk}, "Reachable floor"}, {{ink::other}, "No way back"}, {{outsideInk}, "Outside"}};
}

void drawRoute(const std::vector<RoutePoint> &route, Colour colour, DrawList &list)
{
    constexpr int pieces = 12;
    const Vector lift = overFloor * Vector::UnitZ();
    // The last moves come first, since their labels matter most.
    for (std::size_t index = route.size(); index-- > 1;) {
        const Vector from = route[index - 1].feet + lift;
        const Vector to = route[index].feet + lift;
        const MoveKind move = route[index].move;
        if (move == MoveKind::Walk) {
            list.lines.push_back({from, to, colour, 2.5});
            continue;
        }
        const bool isStraight = move == MoveKind::Teleport || move == MoveKind::Ladder;
        const auto pointAt = [&](int piece) -> Vector {
            const double share = double(piece) / pieces;
            return isStraight ? Vector(from + share * (to - from)) : pointOnArc(from, to, route[index].rise, share);
        };
        for (int piece = 1; piece < pieces; ++piece)
            list.lines.push_back(
                {pointAt(piece - 1), pointAt(piece), colour, 2.5, isStraight ? Stroke::Dashed : Stroke::Solid});
        list.addArrow(pointAt(pieces - 1), to, colour, 2.5);
        list.marks.push_back({pointAt(pieces / 2), Glyph::None, colour, std::string(wordOfMove(move))});
    }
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
    DrawList list{.captions = {{Glyph::Warning, colour, finding.message}}};
    drawRoute(finding.route, ink::selected, list);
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
    for (std::size_t back = 1; back <= std::min(finding.route.size(), lastMoves); back += back < 3 ? 1 : 4)
        points.emplace_back(finding.route[finding.route.size() - back].feet + 30 * Vector::UnitZ());
    return points;
}

DrawList drawZones(const Scene &scene)
{
    DrawList list;
    for (const Shape *shape : scene.placed<Shape>()) {
        if (shape->isPlayArea || shape->isDeadly)
            list.addBoxOutline(boxOf({ShapeForm::Box, toVector(shape->size)}),
                               {toVector(shape->location), axesOf(shape->rotation)},
                               shape->isDeadly ? ink::fail : ink::pass);
    }
    return list;
}

DrawList drawTraversals(const Scene &scene, const std::vector<AssetId> &selected)
{
    DrawList list = drawMarkers(scene, AssetKind::Traversal, selected);
    const Player player = playerOf(scene);
    const World world = seenByPlayer(scene, player).world();
    for (const Carrier &carrier : carriersOf(scene, player)) {
        const std::optional<Footing> from = carrier.isOfMap
            ? std::nullopt
            : settle(world, player, carrier.entrance.centre() + player.settings.capsule.reach() * Vector::UnitZ());
        if (const std::optional<Crossing> crossing = from ? ride(world, player, carrier, *from) : std::nullopt)
            drawRoute({{crossing->from}, {crossing->landing.feet, crossing->kind, crossing->rise}}, ink::other, list);
    }
    return list;
}

} // namespace dryfire

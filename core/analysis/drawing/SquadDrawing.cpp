#include "core/analysis/drawing/SquadDrawing.h"

#include "core/analysis/squad/SquadWording.h"

#include <fmt/format.h>

#include <set>

namespace dryfire {

namespace {

void drawMember(const Scene &scene, const Spawner &spawner, const SquadMember &member, double opacity, DrawList &list)
{
    const UnitGroup &group = spawner.groups[member.group];
    const Vector eye = member.centre + member.capsule.halfAxis() * Vector::UnitZ();
    const Vector forward =
        axesOf({0, yawOf(member, toVector(spawner.location), spawner.rotation.yaw, spawner.search), 0}).col(0);
    list.addArrow(eye, eye + (member.capsule.radius + 24) * forward, ink::plain.faded(opacity));

    list.addCapsule(member.centre, member.capsule, unitOf(scene.project, group).colour.faded(opacity));
    list.addCircle(member.centre - (member.capsule.reach() - 2) * Vector::UnitZ(), member.capsule.radius,
                   teamColour(group.team).faded(opacity), 2);
}

void drawSearch(const Scene &scene, const SquadReview &review, const SquadView &view, DrawList &list)
{
    const SquadRun &run = review.run();
    const Spawner &spawner = *scene.project.find<Spawner>(run.spawner);
    const std::vector<SquadCell> &cells = run.placement.cells;
    std::vector<DrawnMark> refusals;
    std::set<std::pair<CellVerdict, ObjectId>> explained;
    // The more cells fail, the fainter each is drawn, so that they never bury the members.
    constexpr double cellsInFull = 25;
    const double strength = std::clamp(
        cellsInFull / double(1 + cells.size() - std::min(cells.size(), run.placement.members.size())), 0.12, 1.0);
    for (std::size_t index = 0; index < cells.size() && index <= view.currentCell.value_or(index); ++index) {
        const SquadCell &cell = cells[index];
        const Probe &ground = cell.ground;
        const Caption look = lookOf(cell.verdict);
        const Vector spot = ground.hit ? ground.hit->location : ground.start;
        if (index > 0 && cell.step > 0)
            list.lines.push_back({cells[index - 1].ground.start, ground.start, ink::plain.faded(0.7 * strength), 1.5});
        list.lines.push_back({ground.start, ground.hit ? spot : ground.end,
                              look.colour.faded(cell.verdict == CellVerdict::Placed ? 1 : strength), 1.5,
                              ground.hit ? Stroke::Solid : Stroke::Dashed});
        if (cell.verdict == CellVerdict::Placed) {
            const std::size_t number = cell.member - run.earlierMembers;
            const SquadMember &member = run.placement.members[number];
            drawMember(scene, spawner, member, 1, list);
            list.marks.push_back({member.centre + (member.capsule.reach() + 1) * Vector::UnitZ(), Glyph::None,
                                  ink::plain, std::to_string(number + 1)});
        } else if (index != view.currentCell) {
            // Each reason is written once; the table has every cell's.
            const bool isNew =
                cell.verdict != CellVerdict::BlockedByMember && explained.emplace(cell.verdict, cell.object).second;
            refusals.push_back({spot, look.glyph, look.colour.faded(isNew ? 1 : strength),
                                isNew ? describeCell(scene, review, run, cell) : ""});
        }
    }
    list.marks.insert(list.marks.end(), refusals.begin(), refusals.end());
}

void drawCurrentCell(const Scene &scene, const SquadReview &review, std::size_t index, DrawList &list)
{
    const SquadRun &run = review.run();
    const SquadCell &cell = run.placement.cells[index];
    const Capsule capsule = unitOf(scene.project, scene.project.find<Spawner>(run.spawner)->groups[cell.group]).capsule;
    const Caption look = lookOf(cell.verdict);
    list.addCircle(cell.ground.start, capsule.radius + 4, ink::selected, 3);
    list.marks.push_back({cell.ground.start, look.glyph, look.colour,
                          fmt::format("Cell {}: {}", index + 1, describeCell(scene, review, run, cell))});
    if (cell.ground.hit && cell.verdict != CellVerdict::Placed)
        list.addCapsule(cell.centre, capsule, look.colour.faded(0.45));
    if (const LevelObject *blocker = scene.level->find(scene.assetOf(cell.object)); blocker && !blocker->file)
        list.addBoxOutline(blocker->ownBounds(), blocker->pose, look.colour);
}

} // namespace

Caption lookOf(CellVerdict verdict)
{
    switch (verdict) {
    case CellVerdict::Placed:
        return {Glyph::Check, ink::pass};
    case CellVerdict::NoGround:
        return {Glyph::Ring, ink::fail};
    case CellVerdict::BlockedByLevel:
        return {Glyph::Cross, ink::fail};
    case CellVerdict::BlockedByMember:
        return {Glyph::Cross, ink::dim};
    case CellVerdict::TooSteep:
        return {Glyph::Warning, ink::warning};
    case CellVerdict::Unreachable:
        return {Glyph::Square, ink::warning};
    case CellVerdict::GivenUp:
        break;
    }
    return {Glyph::Diamond, ink::warning};
}

Colour teamColour(int team)
{
    // None is red or orange, which mean that something failed.
    constexpr std::array colours{Colour{0xb8, 0xbc, 0xc4}, Colour{0x4f, 0x94, 0xf0}, Colour{0xf0, 0xe4, 0x42},
                                 Colour{0x58, 0xc0, 0x70}, Colour{0x48, 0xd8, 0xd8}, Colour{0x90, 0x70, 0xf0},
                                 Colour{0xb8, 0xe0, 0x90}, Colour{0xb0, 0xd0, 0xff}};
    return colours[std::size_t(team) % colours.size()];
}

Bounds boundsOf(const SquadRun &run)
{
    Bounds bounds;
    for (const SquadCell &cell : run.placement.cells)
        bounds.add(Bounds::around(cell.ground.start + 100 * Vector::UnitZ(), {240, 240, 200}));
    return bounds;
}

DrawList drawSquads(const Scene &scene, const SquadReview &review, const SquadView &view)
{
    DrawList list;
    const SquadRun &subject = review.run();
    const bool isWhole = subject.placement.unplaced == 0;
    list.captions.push_back(
        {isWhole ? Glyph::Check : Glyph::Cross, isWhole ? ink::pass : ink::fail, describeSquad(scene, review)});
    if (const std::string order = describeSpawnOrder(scene, review); !order.empty())
        list.captions.push_back({Glyph::Dot, ink::dim, order});
    if (view.currentCell && *view.currentCell < subject.placement.cells.size())
        drawCurrentCell(scene, review, *view.currentCell, list);
    drawSearch(scene, review, view, list);

    std::set<int> teams;
    std::set<AssetId> units;
    for (const SquadRun &run : review.runs) {
        const UnitGroups &groups = scene.project.find<Spawner>(run.spawner)->groups;
        for (const SquadMember &member : run.placement.members) {
            teams.insert(groups[member.group].team);
            units.insert(groups[member.group].unit);
            if (&run != &subject)
                drawMember(scene, *scene.project.find<Spawner>(run.spawner), member, 0.3, list);
        }
    }
    for (const UnitType *unit : scene.project.all<UnitType>()) {
        if (units.contains(unit->id))
            list.legend.push_back({{unit->colour}, unit->name});
    }
    for (const int team : teams)
        list.legend.push_back({{teamColour(team)}, fmt::format("Ring of team {}", team)});
    if (view.showsOtherRules) {
        for (const SquadMember &member : review.other.placement.members)
            list.addCircle(member.centre - (member.capsule.reach() - 2) * Vector::UnitZ(), member.capsule.radius + 8,
                           ink::other, 2.5);
        list.legend.push_back({{ink::other}, fmt::format("{} rules", labelOf(review.other.rules))});
    }
    return list;
}

} // namespace dryfire

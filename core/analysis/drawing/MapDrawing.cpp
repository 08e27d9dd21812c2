#include "core/analysis/drawing/MapDrawing.h"

#include "core/analysis/level/Coverage.h"
#include "core/model/Names.h"

namespace dryfire {

namespace {

Bounds placeholderOf(const UnresolvedPart &part, const Pose &pose)
{
    constexpr double halfSizeOfUnknown = 20;
    return part.bounds.isEmpty() ? Bounds::around(Vector::Zero(), halfSizeOfUnknown * pose.scale.cwiseInverse())
                                 : part.bounds;
}

constexpr Colour approximateInk{0x9c, 0x95, 0x8a};

struct RoleLook
{
    const char *label;
    Glyph glyph;
    Colour colour;
};

constexpr std::array<RoleLook, actorRoleKeys.size()> roleLooks{{{"Pickup", Glyph::Dot, ink::pass},
                                                                {"Objective", Glyph::Diamond, ink::selected},
                                                                {"Trigger", Glyph::Square, ink::dim},
                                                                {"Kill volume", Glyph::Cross, ink::fail},
                                                                {"Jump pad", Glyph::Square, ink::other},
                                                                {"Teleporter", Glyph::Diamond, ink::other},
                                                                {"Ladder", Glyph::Dot, ink::other}}};

void drawStarts(const std::vector<PlayerStart> &starts, DrawList &list)
{
    const std::vector<std::string> teams = teamsOf(starts);
    for (const PlayerStart &start : starts) {
        const Colour colour = colourOfTeam(teams, start.team);
        list.marks.push_back({start.location, Glyph::Ring, colour, start.name, Emphasis::Quiet});
        list.addArrow(start.location, start.location + 80 * axesOf({0, start.yaw, 0}).col(0), colour);
    }
    for (const std::string &team : teams)
        list.legend.push_back({{colourOfTeam(teams, team)}, "Start: " + team, Stroke::Solid, Glyph::Ring});
    if (std::ranges::count(starts, "", &PlayerStart::team) > 0)
        list.legend.push_back({{ink::marker}, "Player start", Stroke::Solid, Glyph::Ring});
}

void drawGameplayActors(const Level &level, DrawList &list)
{
    std::set<ActorRole> roles;
    for (const GameplayActor *actor : level.gameplayActors()) {
        const RoleLook &look = roleLooks[std::size_t(actor->role)];
        roles.insert(actor->role);
        list.marks.push_back(
            {actor->location + 30 * Vector::UnitZ(), look.glyph, look.colour, actor->name, Emphasis::Quiet});
        for (const auto &[shape, pose, mesh] :
             actor->role == ActorRole::Pickup ? std::vector<MapSolid>() : actor->region.solids)
            list.addBoxOutline(mesh ? mesh->bounds() : boxOf(shape), pose, look.colour.faded(0.7), Stroke::Dashed);
    }
    for (const ActorRole role : roles)
        list.legend.push_back(
            {{roleLooks[std::size_t(role)].colour}, labelOf(role), Stroke::Solid, roleLooks[std::size_t(role)].glyph});
}

} // namespace

std::string labelOf(ActorRole role)
{
    return roleLooks[std::size_t(role)].label;
}

Colour colourOfTeam(const std::vector<std::string> &teams, const std::string &team)
{
    constexpr std::array<Colour, 4> colours{
        {{0xff, 0x70, 0x60}, {0x50, 0xa0, 0xff}, {0x70, 0xd8, 0x70}, {0xf0, 0xd0, 0x50}}};
    constexpr std::array<const char *, 4> names{"*red*", "*blue*", "*green*", "*yellow*"};
    // A team that is named after a colour keeps it, and the others take what is left in turn.
    std::vector<std::string> owners(colours.size());
    std::vector<std::string> others;
    for (const std::string &each : teams) {
        const auto *named = std::ranges::find_if(names, [&](const char *name) { return matchesPattern(each, name); });
        (named != names.end() && owners[std::size_t(named - names.begin())].empty()
             ? owners[std::size_t(named - names.begin())]
             : others.emplace_back()) = each;
    }
    for (const std::string &each : others) {
        if (const auto free = std::ranges::find(owners, ""); free != owners.end())
            *free = each;
    }
    const auto owner = std::ranges::find(owners, team);
    return team.empty() || owner == owners.end() ? ink::marker : colours[std::size_t(owner - owners.begin())];
}

FixedSolids drawBodies(const BodyGroup &group, double opacity)
{
    const auto solids = std::make_shared<std::vector<DrawnSolid>>();
    solids->reserve(group.solids.size());
    for (std::size_t index = 0; index < group.solids.size(); ++index) {
        const auto &[shape, pose, mesh] = group.solids[index];
        const ChannelMask look = group.bodies->bodies()[index].blocking.channels;
        if (look & channels::drawnAsInvisibleWall)
            solids->push_back({shape, pose, ink::invisibleWall.faded(opacity), Finish::InvisibleWall, mesh});
        else if (look & channels::drawnSolid)
            solids->push_back({shape, pose,
                               (look & channels::drawnAsApproximate ? approximateInk : ink::level).faded(opacity),
                               mesh || isRound(shape.form) ? Finish::Level : Finish::Block, mesh});
    }
    return solids;
}

FixedSolids drawUnresolved(const Level &level)
{
    const auto solids = std::make_shared<std::vector<DrawnSolid>>();
    for (const UnresolvedPart *part : level.unresolved) {
        for (const Pose &pose : part->poses) {
            const Bounds box = placeholderOf(*part, pose);
            const Vector base(box.centre().x(), box.centre().y(), box.low.z());
            solids->push_back({{ShapeForm::Box, box.size().cwiseProduct(pose.scale).cwiseMax(1)},
                               {pose.apply(base), pose.axes},
                               ink::unresolved,
                               Finish::Placeholder});
        }
    }
    return solids;
}

DrawList describeMap(const Level &level)
{
    DrawList list;
    if (!level.collision.on({channels::drawnAsInvisibleWall}).bounds().isEmpty())
        list.legend.push_back({{ink::invisibleWall}, "Invisible wall", Stroke::Dashed});
    drawStarts(level.playerStarts(), list);
    drawGameplayActors(level, list);
    const Coverage coverage = coverageOf(level);
    if (coverage.approximate > 0)
        list.legend.push_back({{approximateInk}, "Approximate collision"});
    if (coverage.unread > 0)
        list.legend.push_back({{ink::unresolved}, "Collision not read"});
    if (!coverage.isWhole())
        list.captions.push_back(
            {Glyph::Warning, ink::warning, describeCoverage(coverage) + " The Map tab lists what is missing."});
    return list;
}

Bounds boundsOf(const UnresolvedPart &part)
{
    Bounds whole;
    for (const Pose &pose : part.poses)
        whole.add(pose.apply(placeholderOf(part, pose)));
    return whole;
}

} // namespace dryfire

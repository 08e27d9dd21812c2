#include "core/analysis/drawing/LayoutDrawing.h"

#include "core/analysis/Wording.h"
#include "core/analysis/drawing/AuditDrawing.h"
#include "core/analysis/drawing/MapDrawing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

constexpr int timeBands = 8;

/// A band is darker the later it is reached, and every other one a little more so, to show its edges.
Colour colourOfBand(Colour team, int band)
{
    const double light = 0.95 - 0.065 * band - (band % 2 == 0 ? 0 : 0.08);
    return {std::uint8_t(team.red * light), std::uint8_t(team.green * light), std::uint8_t(team.blue * light)};
}

} // namespace

FloorColours coloursOfRace(const Audit &audit, const Race &race, std::optional<std::size_t> team)
{
    const auto teamAt = [&race, team](Reach::Index place) { return team ? *team : race.leaderAt(place); };
    float latest = 0;
    for (Reach::Index place = 0; place < audit.standings.size(); ++place) {
        if (const float seconds = race.teams[teamAt(place)].seconds[place];
            audit.isPlayed(place) && std::isfinite(seconds))
            latest = std::max(latest, seconds);
    }
    const float step = std::max(1.0F, std::ceil(latest / timeBands));
    std::vector<std::string> names;
    std::ranges::transform(race.teams, std::back_inserter(names), &Race::Team::name);
    std::vector<Colour> inks;
    FloorColours colours;
    for (const Race::Team &each : race.teams) {
        inks.push_back(colourOfTeam(names, each.name));
        if (team.value_or(inks.size() - 1) == inks.size() - 1)
            colours.legend.push_back({{colourOfBand(inks.back(), 0), colourOfBand(inks.back(), timeBands - 1)},
                                      fmt::format("{}, in bands of {} s", each.label(), step)});
    }
    colours.colourOf = [=, &audit, &race](Reach::Index place) -> std::optional<Colour> {
        const float seconds = race.teams[teamAt(place)].seconds[place];
        if (!audit.isPlayed(place) || std::isinf(seconds))
            return std::nullopt;
        return colourOfBand(inks[teamAt(place)], std::min(int(seconds / step), timeBands - 1));
    };
    return colours;
}

FloorColours coloursOfExposure(const Audit &audit, const std::vector<Exposure> &exposure)
{
    static constexpr std::array<Colour, 3> inks{{{}, {0x6a, 0x92, 0x66}, {0xd8, 0xbc, 0x58}}};
    FloorColours colours{[&exposure](Reach::Index place) {
                             return exposure[place] == Exposure::Hidden
                                 ? std::nullopt
                                 : std::optional(inks[std::size_t(exposure[place])]);
                         },
                         {{{inks[2]}, "A player here is seen"}}};
    if (audit.reach.player.canCrouch())
        colours.legend.push_back({{inks[1]}, "Hidden when crouching"});
    return colours;
}

DrawList drawFloorIn(const Audit &audit, const FloorColours &colours)
{
    return {.fixedSolids = {paintFloor(audit.reach, colours.colourOf)}, .legend = colours.legend};
}

DrawList drawRace(const Race &race)
{
    const Vector lift = 10 * Vector::UnitZ();
    DrawList list;
    for (const auto &[from, to] : race.front)
        list.lines.push_back({from + lift, to + lift, ink::plain, 3});
    if (race.firstContact) {
        list.marks.push_back({race.firstContact->feet + lift, Glyph::Cross, ink::plain,
                              fmt::format("First contact, {} s", rounded(race.firstContact->seconds)),
                              Emphasis::Alert});
        list.legend.push_back({{ink::plain}, "Where the teams meet"});
    }
    return list;
}

DrawList drawQuickestWay(const Route &route)
{
    DrawList list{.marks = {{route.path.back().feet, Glyph::Dot, ink::selected, route.describe(), Emphasis::Alert},
                            {route.path.front().feet, Glyph::Ring, ink::selected, {}, Emphasis::Alert}}};
    drawRoute(route.path, ink::selected, list);
    return list;
}

DrawList drawSightline(const Segment &line, Colour colour)
{
    return {.lines = {{line.from, line.to, colour, 2.5}},
            .marks = {{(line.from + line.to) / 2, Glyph::None, colour,
                       rounded((line.to - line.from).norm() / 100) + " m", Emphasis::Selected},
                      {line.from, Glyph::Dot, colour},
                      {line.to, Glyph::Dot, colour}}};
}

DrawList drawLookout(const Lookout &lookout)
{
    DrawList list{.marks = {{lookout.eyes.front(), Glyph::Ring, ink::plain, "Seen from here", Emphasis::Alert}}};
    for (std::size_t index = 1; index < lookout.eyes.size(); ++index)
        list.lines.push_back({lookout.eyes[index - 1], lookout.eyes[index], ink::plain, 1.5});
    return list;
}

DrawList drawWhoShows(const Scene &scene, const Lookout &lookout, const std::vector<SquadMember> &members)
{
    const Sight sight(scene, playerOf(scene));
    DrawList list = drawLookout(lookout);
    std::vector<std::size_t> seen;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const SquadMember &member = members[index];
        if (!lookout.sees(sight, member.centre, member.capsule))
            continue;
        seen.push_back(index + 1);
        list.marks.push_back({member.centre + (member.capsule.reach() + 20) * Vector::UnitZ(), Glyph::Warning,
                              ink::fail, fmt::format("{} is seen", index + 1)});
    }
    const char *from = lookout.eyes.size() == 1 ? "spot" : "route";
    list.captions = {seen.empty()
                         ? Caption{Glyph::Check, ink::pass, fmt::format("No member can be seen from the {}.", from)}
                         : Caption{Glyph::Warning, ink::fail,
                                   fmt::format("{} of {} can be seen from the {}: {}.", seen.size(),
                                               counted(std::ssize(members), "member"), from, fmt::join(seen, ", "))}};
    return list;
}

DrawList drawRuler(const Vector &from, const Vector &to)
{
    const Vector corner = from + levelOffset(from, to);
    const std::string words =
        fmt::format("{:.0f} cm: {:.0f} across and {:.0f} {}", (to - from).norm(), (corner - from).norm(),
                    std::abs(to.z() - from.z()), to.z() < from.z() - 0.5 ? "down" : "up");
    return {.lines = {{from, to, ink::plain, 2.5},
                      {from, corner, ink::dim, 1, Stroke::Dashed},
                      {corner, to, ink::dim, 1, Stroke::Dashed}},
            .marks = {{to, Glyph::Dot, ink::plain, words, Emphasis::Selected}, {from, Glyph::Dot, ink::plain}},
            .captions = {{Glyph::None, ink::plain, "Ruler: " + words + '.'}}};
}

DrawList drawChanges(std::span<const LevelChange> changes)
{
    constexpr std::array inks{ink::fail, ink::pass, ink::plain, ink::marker, ink::selected, ink::other};
    constexpr std::size_t mostDrawn = 500;
    DrawList list;
    std::set<LevelChange::Kind> kinds;
    for (const LevelChange &change : changes.first(std::min(changes.size(), mostDrawn))) {
        const Colour colour = inks[std::size_t(change.kind)];
        if (change.kind == LevelChange::Kind::Figure)
            continue;
        if (!change.before.isEmpty())
            list.addBoxOutline(change.before, {}, colour, Stroke::Dashed);
        if (!change.after.isEmpty())
            list.addBoxOutline(change.after, {}, colour);
        if (kinds.insert(change.kind).second)
            list.legend.push_back({{colour}, std::string(labelOf(change.kind))});
    }
    return list;
}

} // namespace dryfire

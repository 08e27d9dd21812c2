#include "core/review/LayoutPages.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "core/files/Text.h"
#include "core/review/Chart.h"
#include "core/review/Plan.h"

#include <QObject>

namespace dryfire {

namespace {

constexpr std::size_t mostTableRows = 200;

Figure planWith(const Audit &audit, const FloorColours &colours, DrawList drawing)
{
    drawing.legend.insert(drawing.legend.begin(), colours.legend.begin(), colours.legend.end());
    const auto colourOf = [&](Reach::Index place) -> std::optional<Colour> {
        constexpr Colour plainFloor{0x58, 0x5e, 0x68};
        return audit.isPlayed(place) ? std::optional(colours.colourOf(place).value_or(plainFloor)) : std::nullopt;
    };
    return planOf(audit.reach, playedBoundsOf(audit), colourOf, drawing);
}

FloorColours unpainted()
{
    return {[](Reach::Index) { return std::nullopt; }, {}};
}

} // namespace

PageSection routesSectionOf(const Scene &scene, const Audit &audit, const LayoutPicks &picks)
{
    const RouteMap routes(audit.reach);
    const Race race = raceOf(scene, audit, routes);
    PageEntry entry{{}, {toQString(race.describeContact())}};
    DrawList drawing = drawRace(race);
    for (const Race::Objective &objective : race.objectives)
        drawing.marks.push_back({objective.location, Glyph::Diamond, ink::selected, objective.name});
    if (picks.route) {
        const Result<Route> route = routes.between(picks.route->from, picks.route->to);
        entry.paragraphs.push_back(route ? QObject::tr("The marked route is %1").arg(toQString(route->describe()))
                                         : toQString(route.error().problem));
        drawing.append(route ? drawQuickestWay(*route) : DrawList());
    }
    if (!race.objectives.empty()) {
        PageTable &table = entry.tables.emplace_back();
        for (const std::vector<std::string> &row : race.table())
            std::ranges::transform(row, std::back_inserter(table.emplace_back()), toQString);
    }
    entry.figures = {planWith(audit, coloursOfRace(audit, race, {}), drawing)};
    return {QObject::tr("Routes"), {entry}};
}

PageSection sightSectionOf(const Scene &scene, const Audit &audit, const Sightlines &sightlines,
                           const LayoutPicks &picks)
{
    PageTable table{{QObject::tr("Sightline"), QObject::tr("From"), QObject::tr("To"), QObject::tr("Length (m)")}};
    DrawList drawing;
    for (const Segment &line : sightlines.longest) {
        table.push_back({QObject::tr("Long"), toQString(describePlace(line.from)), toQString(describePlace(line.to)),
                         formatNumber((line.to - line.from).norm() / 100, 1)});
        drawing.append(drawSightline(line, ink::selected));
    }
    for (const StartPair &pair : sightlines.starts) {
        // Teammates are meant to see each other.
        if (table.size() < mostTableRows && (pair.starts[0].team.empty() || pair.starts[0].team != pair.starts[1].team))
            table.push_back({pair.areEnemies() ? QObject::tr("Enemies' starts") : QObject::tr("Starts"),
                             toQString(pair.starts[0].name), toQString(pair.starts[1].name),
                             formatNumber(pair.distance() / 100, 1)});
        if (pair.areEnemies())
            drawing.lines.push_back({pair.feet[0], pair.feet[1], ink::fail});
    }
    Chart chart{
        QObject::tr("The share of the sightlines by their length"), " m", "%", {{QObject::tr("Sightlines"), {}}}};
    for (const auto &[distance, share] : sightlines.ranges)
        chart.lines.front().points.emplace_back(distance / 100, 100 * share);
    PageSection section{QObject::tr("Sight"),
                        {{{},
                          {toQString(sightlines.describeRanges())},
                          {table},
                          {},
                          {planWith(audit, unpainted(), drawing), figureOf(chart, {900, 240})}}}};
    if (picks.eye) {
        const std::vector<Exposure> exposure = exposureTo(Sight(scene, audit.reach.player), audit, *picks.eye);
        section.entries.push_back(
            {.title = QObject::tr("The view from %1").arg(toQString(describePlace(*picks.eye))),
             .paragraphs = {toQString(describeExposure(audit, exposure))},
             .figures = {planWith(audit, coloursOfExposure(audit, exposure), drawLookout({{*picks.eye}}))}});
    }
    return section;
}

PageSection changesSectionOf(const Audit &audit, const std::vector<LevelChange> &changes)
{
    PageEntry entry{{}, {toQString(summaryOf(changes))}};
    if (changes.size() > mostTableRows)
        entry.paragraphs.push_back(QObject::tr("The first %1 are listed.").arg(mostTableRows));
    if (!changes.empty()) {
        PageTable &table =
            entry.tables.emplace_back(PageTable{{QObject::tr("Change"), QObject::tr("What"), QObject::tr("How")}});
        for (const LevelChange &change : std::span(changes).first(std::min(changes.size(), mostTableRows)))
            table.push_back({toQString(labelOf(change.kind)), toQString(change.subject), toQString(change.detail)});
        entry.figures = {planWith(audit, unpainted(), drawChanges(changes))};
    }
    return {QObject::tr("What changed"), {entry}};
}

} // namespace dryfire

#include "core/review/BalancePage.h"

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/files/Text.h"
#include "core/review/Chart.h"

#include <QObject>

namespace dryfire {

PageSection balanceSectionOf(const Project &project, const MapRanges &ranges)
{
    std::vector<Contender> contenders;
    PageEntry entry{{}, {toQString(balanceCaveat)}};
    for (const Weapon *weapon : project.all<Weapon>()) {
        if (const std::string leftOut = describeLeftOut(*weapon); leftOut.empty())
            contenders.push_back({weapon->id});
        else
            entry.paragraphs.push_back(toQString(leftOut));
    }
    if (contenders.empty())
        return {};
    const Result<std::vector<WeaponBalance>> results = balanceWeapons(
        project, contenders, {.distances = evenDistances(6000, 24), .vitals = settingsOf(project).vitals});
    if (!results)
        return {QObject::tr("Balance"), {{{}, {toQString(results.error().message())}}}};
    std::ranges::transform(balanceVerdicts(*results), std::back_inserter(entry.paragraphs), toQString);
    if (!ranges.shares.empty())
        entry.paragraphs.push_back(toQString(describeWins(ranges, *results)));
    Chart chart{QObject::tr("Median time to kill"), " m", " s"};
    for (const WeaponBalance &result : *results) {
        ChartLine &line =
            chart.lines.emplace_back(ChartLine{.name = toQString(result.name), .colour = chart.lines.size()});
        for (const RangeResult &range : result.ranges)
            line.points.emplace_back(range.distance / 100,
                                     range.medianTime.value_or(std::numeric_limits<double>::infinity()));
    }
    entry.figures = {figureOf(chart, {900, 380})};
    return {QObject::tr("Balance"), {entry}};
}

} // namespace dryfire

#include "core/analysis/balance/MapWins.h"

#include "core/analysis/balance/BalanceVerdicts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

MapWins winsOn(const MapRanges &ranges, const std::vector<WeaponBalance> &results)
{
    MapWins wins{std::vector<double>(results.size())};
    if (results.empty())
        return wins;
    const std::vector<RangeResult> &tried = results.front().ranges;
    const std::vector<WinningStretch> stretches = winningStretches(results);
    for (const RangeShare &band : ranges.shares) {
        if (band.distance > tried.back().distance + RangeShare::width / 2 + 1e-6) {
            wins.untried += band.share;
            continue;
        }
        // A band's middle may lie halfway between two distances, so each half goes its own way.
        for (const double distance : {band.distance - RangeShare::width / 4, band.distance + RangeShare::width / 4}) {
            const auto nearest =
                std::size_t(std::ranges::min_element(
                                tried, {}, [&](const RangeResult &each) { return std::abs(each.distance - distance); })
                            - tried.begin());
            const WinningStretch &stretch = *std::ranges::lower_bound(stretches, nearest, {}, &WinningStretch::last);
            for (const std::size_t winner : stretch.winners)
                wins.shares[winner] += band.share / 2 / double(stretch.winners.size());
            wins.unwon += stretch.winners.empty() ? band.share / 2 : 0;
        }
    }
    return wins;
}

std::string describeWins(const MapRanges &ranges, const std::vector<WeaponBalance> &results)
{
    const MapWins wins = winsOn(ranges, results);
    std::multimap<double, std::string, std::greater<>> order;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (wins.shares[index] >= 0.005)
            order.emplace(wins.shares[index], results[index].name);
    }
    std::vector<std::string> parts;
    std::ranges::transform(order, std::back_inserter(parts), [](const auto &entry) {
        return fmt::format("{} {:.0f}%", entry.second, 100 * entry.first);
    });
    return fmt::format(
        "Wins on {}: {}.{}{}", ranges.map, fmt::join(parts.empty() ? std::vector<std::string>{"none"} : parts, ", "),
        wins.unwon < 0.005 ? "" : fmt::format(" At {:.0f}% of its ranges nothing kills.", 100 * wins.unwon),
        wins.untried < 0.005 ? "" : fmt::format(" {:.0f}% of its ranges lie beyond the chart.", 100 * wins.untried));
}

} // namespace dryfire

#include "core/analysis/balance/BalanceVerdicts.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <set>

namespace dryfire {

namespace {

/// Gives "A", "A and B" or "A, B and C".
std::string joinContenders(const std::vector<std::string> &names)
{
    if (names.size() < 2)
        return names.empty() ? "" : names.front();
    return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::vector<std::size_t> winnersAt(const std::vector<WeaponBalance> &results, std::size_t range)
{
    const auto rank = [range](const WeaponBalance &result) { return result.ranges[range].rank(); };
    const auto best = rank(*std::ranges::min_element(results, {}, rank));
    std::vector<std::size_t> winners;
    for (std::size_t index = 0; index < results.size(); ++index) {
        // Tapping wins only where it is better than holding the trigger of the same weapon.
        const bool isListed =
            !winners.empty() && results[winners.back()].contender.weapon == results[index].contender.weapon;
        if (rank(results[index]) == best && results[index].ranges[range].fastTime && !isListed)
            winners.push_back(index);
    }
    return winners;
}

std::string describeStretch(const std::vector<RangeResult> &ranges, std::size_t first, std::size_t last)
{
    const auto metres = [&](std::size_t range) { return rounded(ranges[range].distance / 100); };
    return first == last ? fmt::format("at {} m", metres(first))
                         : fmt::format("from {} to {} m", metres(first), metres(last));
}

/// Lists all stretches that have exactly these winners, as in "from 5 to 10 m and at 20 m".
std::string describeWhere(const std::vector<RangeResult> &ranges, const std::vector<WinningStretch> &stretches,
                          const std::vector<std::size_t> &winners)
{
    std::vector<std::string> places;
    for (const WinningStretch &stretch : stretches) {
        if (stretch.winners == winners)
            places.push_back(describeStretch(ranges, stretch.first, stretch.last));
    }
    return fmt::format("{}", fmt::join(places, " and "));
}

/// Names the largest cause of the winner's lead, in words that follow "because".
std::string causeOfLead(const RangeResult &winner, const RangeResult &rival)
{
    const auto percent = [](const RangeResult &result) { return std::lround(100 * result.hitRate); };
    if (!rival.shots.body)
        return "the other does no damage there";
    if (rival.needsReload && !winner.needsReload)
        return "the other runs out of its magazine first";
    const double idealLead = rival.idealTime.value_or(longestFight) - winner.idealTime.value_or(longestFight);
    const double lead = rival.medianTime.value_or(longestFight) - winner.medianTime.value_or(longestFight);
    const double clickingLead = rival.clickingTime - winner.clickingTime;
    if (clickingLead > std::max(idealLead, lead - idealLead - clickingLead) + timeTolerance)
        return "the other fires only as fast as it is clicked";
    if (idealLead <= (lead - std::max(clickingLead, 0.0)) / 2 + timeTolerance)
        return percent(winner) > percent(rival)
            ? fmt::format("it hits with {}% of its pellets against {}%", percent(winner), percent(rival))
            : "its misses cost it less time";
    if (rival.waitingTime - winner.waitingTime > idealLead / 2)
        return "its first bullet arrives sooner";
    return winner.shots.body < rival.shots.body
        ? fmt::format("it needs {} against {}", counted(winner.shots.body.value_or(0), "shot"), *rival.shots.body)
        : "it fires faster";
}

/// Compares a single winner with the best other weapon, in the middle of its stretch.
std::string explainWin(const std::vector<WeaponBalance> &results, const WinningStretch &stretch)
{
    const std::size_t range = (stretch.first + stretch.last) / 2;
    const WeaponBalance &winner = results[stretch.winners.front()];
    const WeaponBalance &rival = *std::ranges::min_element(results, {}, [&](const WeaponBalance &other) {
        return std::pair(other.contender.weapon == winner.contender.weapon, other.ranges[range].rank());
    });
    if (stretch.winners.size() > 1 || rival.contender.weapon == winner.contender.weapon)
        return {};
    const auto outcome = [&](const WeaponBalance &result) {
        const RangeResult &at = result.ranges[range];
        return (at.medianTime ? fmt::format("takes {:.2f} s", *at.medianTime)
                              : fmt::format("kills in {:.0f}% of fights", 100 * at.killed))
            + (at.stance.isAiming ? " aimed" : "");
    };
    return fmt::format(" At {} m it {} and {} {}, because {}.", rounded(winner.ranges[range].distance / 100),
                       outcome(winner), rival.name, outcome(rival),
                       causeOfLead(winner.ranges[range], rival.ranges[range]));
}

std::string compareTapping(const WeaponBalance &held, const WeaponBalance &tapped)
{
    const std::string better = describeWhere(held.ranges, winningStretches({held, tapped}), {1});
    return better.empty() ? fmt::format("Tapping {} is nowhere better than spraying it.", held.name)
                          : fmt::format("Tapping {} beats spraying it {}.", held.name, better);
}

} // namespace

std::vector<WinningStretch> winningStretches(const std::vector<WeaponBalance> &results)
{
    std::vector<WinningStretch> stretches;
    for (std::size_t range = 0; !results.empty() && range < results.front().ranges.size(); ++range) {
        std::vector<std::size_t> winners = winnersAt(results, range);
        if (!stretches.empty() && stretches.back().winners == winners)
            stretches.back().last = range;
        else
            stretches.push_back({range, range, std::move(winners)});
    }
    return stretches;
}

std::string nameWinners(const std::vector<WeaponBalance> &results, const WinningStretch &stretch)
{
    std::vector<std::string> names;
    names.reserve(stretch.winners.size());
    for (const std::size_t winner : stretch.winners)
        names.push_back(results[winner].name);
    return joinContenders(names);
}

std::vector<std::string> balanceVerdicts(const std::vector<WeaponBalance> &results)
{
    std::vector<std::string> verdicts;
    std::set<AssetId> winning;
    const std::vector<WinningStretch> stretches = winningStretches(results);
    for (const WinningStretch &stretch : stretches) {
        if (std::ranges::find(stretches, stretch.winners, &WinningStretch::winners)->first != stretch.first)
            continue;
        const std::string where = describeWhere(results.front().ranges, stretches, stretch.winners);
        if (stretch.winners.empty())
            verdicts.push_back(fmt::format("No weapon kills in even one fight of ten {}.", where));
        else if (results.size() > 1)
            verdicts.push_back(fmt::format("{} {} {}.{}", nameWinners(results, stretch),
                                           stretch.winners.size() == 1 ? "wins" : "tie", where,
                                           explainWin(results, stretch)));
        for (const std::size_t winner : stretch.winners)
            winning.insert(results[winner].contender.weapon);
    }
    std::vector<std::string> losers;
    for (const WeaponBalance &held : results) {
        if (held.contender.tapping)
            continue;
        if (!winning.empty() && !winning.contains(held.contender.weapon))
            losers.push_back(held.name);
        for (const WeaponBalance &tapped : results) {
            if (tapped.contender.weapon == held.contender.weapon && tapped.contender.tapping)
                verdicts.push_back(compareTapping(held, tapped));
        }
    }
    if (!losers.empty())
        verdicts.push_back(joinContenders(losers) + (losers.size() == 1 ? " wins nowhere." : " win nowhere."));
    return verdicts;
}

} // namespace dryfire

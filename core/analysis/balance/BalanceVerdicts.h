#pragma once

#include "core/analysis/balance/Balance.h"

namespace dryfire {

/// A run of distances at which the same contenders win.
struct WinningStretch
{
    /// These are the indices of its first and last distance.
    std::size_t first = 0;
    std::size_t last = 0;
    /// It lists several contenders for a tie, and none where hardly any fight is won.
    std::vector<std::size_t> winners = {};

    bool operator==(const WinningStretch &) const = default;
};

/// The lowest median time wins. The 90th percentile decides a tie, and then the share killed, in whole percent.
std::vector<WinningStretch> winningStretches(const std::vector<WeaponBalance> &results);

/// Names the winners, as in "Rifle and Carbine".
std::string nameWinners(const std::vector<WeaponBalance> &results, const WinningStretch &stretch);

/// Says who wins where and why, who wins nowhere, and where tapping beats spraying.
std::vector<std::string> balanceVerdicts(const std::vector<WeaponBalance> &results);

/// Whatever shows the results shows this as well.
constexpr std::string_view balanceCaveat =
    "These figures compare weapons under one simulated player. They do not predict a real player's results.";

} // namespace dryfire

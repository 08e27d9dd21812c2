#pragma once

#include "core/analysis/balance/ShotsToKill.h"
#include "core/analysis/balance/SimulatedPlayer.h"
#include "core/model/Error.h"
#include "core/model/RecoilAssets.h"

#include <functional>

namespace dryfire {

/// The player lets go of the trigger after so many shots, for so many seconds.
struct Tapping
{
    int shots = 3;
    double pause = 0.3;

    bool operator==(const Tapping &) const = default;
};

/// A weapon and the way in which it is fired.
struct Contender
{
    AssetId weapon = AssetId::None;
    /// Without it, the trigger is held.
    std::optional<Tapping> tapping = {};

    bool operator==(const Contender &) const = default;
};

struct BalanceOptions
{
    /// The distances to the target, in centimetres.
    std::vector<double> distances;
    PlayerSkill skill = {};
    /// Without one, each weapon is fired from the hip or aimed, whichever is better at that distance.
    std::optional<Stance> stance = {};
    Vitals vitals = {};
    /// The number of fights at each distance. Their seeds count from 0.
    int runs = 2000;

    bool operator==(const BalanceOptions &) const = default;
};

/// A fight with reloads ends unwon after so many seconds.
constexpr double longestFight = 10;

/// Times are seconds from the decision to fire until the killing bullet arrives, and have no value for no kill.
struct RangeResult
{
    double distance = 0;
    /// The time to kill if every pellet hits the body.
    std::optional<double> idealTime = {};
    /// The share of pellets that hit, up to the kill.
    double hitRate = 0;
    /// The share of fights that end in a kill.
    double killed = 0;
    /// The 10th, 50th and 90th percentile. A fight without a kill counts as endless.
    std::optional<double> fastTime = {};
    std::optional<double> medianTime = {};
    std::optional<double> slowTime = {};
    ShotsToKill shots = {};
    Stance stance = {};
    /// The part of each time that is not firing: aiming, the fire delay and the bullet's flight.
    double waitingTime = 0;
    /// How much later than the ideal time this player kills without a miss, for want of faster clicks.
    double clickingTime = 0;
    /// Even the ideal kill takes more than a magazine.
    bool needsReload = false;

    /// A lower rank is better: by the median, then the 90th percentile, and then the share killed in whole percent.
    std::array<double, 3> rank() const;

    bool operator==(const RangeResult &) const = default;
};

struct WeaponBalance
{
    Contender contender;
    /// It is the weapon's name, followed by ", tapped" where that applies.
    std::string name;
    /// There is one for each distance.
    std::vector<RangeResult> ranges = {};

    bool operator==(const WeaponBalance &) const = default;
};

/// Gives `count` evenly spaced distances, the last of which is `farthest`.
std::vector<double> evenDistances(double farthest, int count);

/// Says what a weapon needs before it can be compared. It is empty if it needs nothing.
std::string describeLeftOut(const Weapon &weapon);
/// Says how the numbers that are unknown and not needed are treated. It is empty if there are none.
std::string describeAssumptions(const Weapon &weapon);

/// Lets the simulated player fire each contender at the wall's figure. The results are the same for any number of
/// threads. It fails for more work than limits::balanceSteps, and once `isCancelled` says so.
Result<std::vector<WeaponBalance>> balanceWeapons(const Project &project, const std::vector<Contender> &contenders,
                                                  const BalanceOptions &options,
                                                  const std::function<bool()> &isCancelled = {});

} // namespace dryfire

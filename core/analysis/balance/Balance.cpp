#include "core/analysis/balance/Balance.h"

#include "core/analysis/balance/Trial.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace dryfire {

namespace {

constexpr int shotsOfUnknownMagazine = 100;

Weapon asFiredBy(const Project &project, const Contender &contender)
{
    Weapon weapon = *project.find<Weapon>(contender.weapon);
    // An unknown magazine must not decide who wins.
    if (isUnknown(weapon, "magazine"))
        weapon.magazine = shotsOfUnknownMagazine;
    if (contender.tapping) {
        weapon.name += ", tapped";
        weapon.shotTimes.clear();
        weapon.burstPause =
            std::max({contender.tapping->pause, weapon.shotInterval(), weapon.burstShots > 0 ? weapon.burstPause : 0});
        weapon.burstShots =
            weapon.burstShots > 0 ? std::min(weapon.burstShots, contender.tapping->shots) : contender.tapping->shots;
    }
    return weapon;
}

/// A rough count of the steps that one magazine takes.
double workOf(const Weapon &weapon, const BalanceOptions &options)
{
    constexpr double stepsPerDraw = 10;
    const double shots = weapon.magazine;
    const double plans = shotTimesOf(weapon, weapon.magazine).back() / SimulatedPlayer::planInterval;
    return shots * weapon.spread.pellets * (double(options.distances.size()) + stepsPerDraw) + plans * stepsPerDraw
        + (weapon.randomRange() == RandomRange() ? 0 : shots * shots / 8);
}

using Tallies = std::vector<std::vector<Trial::Tally>>;

/// Gives the tallies of each trial. All trials of one seed are fought together, since they share its draws.
Tallies fightAll(const std::vector<Trial> &trials, int runs, const std::function<bool()> &isCancelled)
{
    Tallies total;
    std::ranges::transform(trials, std::back_inserter(total), &Trial::emptyTallies);
    tbb::enumerable_thread_specific<Tallies> ofThreads(total);
    tbb::parallel_for(tbb::blocked_range(0, runs, 8), [&](const tbb::blocked_range<int> &seeds) {
        Tallies &tallies = ofThreads.local();
        for (int seed = seeds.begin(); seed < seeds.end() && !(isCancelled && isCancelled()); ++seed) {
            FightLuck luck{std::uint32_t(seed)};
            for (std::size_t trial = 0; trial < trials.size(); ++trial)
                trials[trial].fight(luck, tallies[trial]);
        }
    });
    for (const Tallies &part : ofThreads) {
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            for (std::size_t range = 0; range < total[trial].size(); ++range)
                total[trial][range].add(part[trial][range]);
        }
    }
    return total;
}

Result<> checkCanBeFought(const std::vector<Weapon> &weapons, const BalanceOptions &options)
{
    double work = 0;
    for (const Weapon &weapon : weapons) {
        if (!needsForBalance(weapon).empty())
            return failure({{}, {}, describeLeftOut(weapon), {}});
        if (weapon.randomRange() != RandomRange() && weapon.magazine > limits::solvedShots)
            return failure({{},
                            weapon.name,
                            fmt::format("A weapon with randomness can be balanced up to a magazine of {} shots.",
                                        limits::solvedShots),
                            "Make the magazine smaller."});
        work += workOf(weapon, options) * options.runs
            * double(fightTimesOf(weapon, {}, options.skill.clickRate).size()) / weapon.magazine;
        if (work > limits::balanceSteps)
            return failure({{},
                            weapon.name,
                            "With this weapon there are too many pellets to simulate.",
                            "Ask for fewer runs, distances or weapons, or make the magazine smaller."});
    }
    return {};
}

} // namespace

std::array<double, 3> RangeResult::rank() const
{
    const auto milliseconds = [](const std::optional<double> &time) {
        return time ? std::round(*time * 1000) : std::numeric_limits<double>::infinity();
    };
    return {milliseconds(medianTime), milliseconds(slowTime), -std::round(killed * 100)};
}

std::vector<double> evenDistances(double farthest, int count)
{
    std::vector<double> distances;
    for (int step = 1; step <= count; ++step)
        distances.push_back(farthest * step / count);
    return distances;
}

std::string describeLeftOut(const Weapon &weapon)
{
    std::vector<std::string> labels;
    for (const Field *field : needsForBalance(weapon))
        labels.push_back(lowerCase(field->label));
    return labels.empty() ? ""
                          : fmt::format("{} is left out until its {} {} linked or typed.", weapon.name,
                                        fmt::join(labels, " and its "), labels.size() == 1 ? "is" : "are");
}

std::string describeAssumptions(const Weapon &weapon)
{
    std::vector<std::string> assumed;
    for (const auto &[key, words] : {std::pair("magazine", fmt::format("has {} rounds", shotsOfUnknownMagazine)),
                                     {"fire_rate", "fires as fast as it is clicked"},
                                     {triggerKey, "is automatic"},
                                     {"reload_time", "does not reload"},
                                     {"pellets", "fires one pellet"},
                                     {"head_multiplier", "has no headshot bonus"},
                                     {"max_range", "reaches any distance"}}) {
        if (isUnknown(weapon, key))
            assumed.push_back(words);
    }
    if (weapon.asImported && weapon.projectile != AssetId::None && weapon.bulletSpeed == 0)
        assumed.emplace_back("hits at once");
    if (assumed.size() > 1)
        assumed.back().insert(0, "and ");
    return assumed.empty() ? "" : fmt::format("Where the game's setting is unknown, it {}.", fmt::join(assumed, ", "));
}

Result<std::vector<WeaponBalance>> balanceWeapons(const Project &project, const std::vector<Contender> &contenders,
                                                  const BalanceOptions &options,
                                                  const std::function<bool()> &isCancelled)
{
    std::vector<Weapon> weapons;
    std::ranges::transform(contenders, std::back_inserter(weapons),
                           [&](const Contender &contender) { return asFiredBy(project, contender); });
    if (const Result<> possible = checkCanBeFought(weapons, options); !possible)
        return failure(possible.error());

    std::vector<WeaponBalance> results;
    std::vector<Trial> trials;
    std::vector<std::size_t> owners;
    for (const Weapon &weapon : weapons) {
        trials.emplace_back(project, weapon, options.stance.value_or(Stance()), options);
        if (!options.stance) {
            if (Trial aimed(project, weapon, {.isAiming = true}, options); !aimed.firesLike(trials.back()))
                trials.push_back(std::move(aimed));
        }
        owners.resize(trials.size(), results.size());
        results.push_back({contenders[results.size()], weapon.name});
    }
    const Tallies tallies = fightAll(trials, options.runs, isCancelled);
    if (isCancelled && isCancelled())
        return failure({{}, {}, "The comparison was cancelled.", {}});
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
        std::vector<RangeResult> &best = results[owners[trial]].ranges;
        for (std::size_t range = 0; range < options.distances.size(); ++range) {
            const RangeResult result = trials[trial].resultOf(range, tallies[trial][range]);
            if (best.size() == range)
                best.push_back(result);
            else if (result.rank() < best[range].rank()
                     || (result.killed == 0 && best[range].killed == 0 && result.hitRate > best[range].hitRate))
                best[range] = result;
        }
    }
    return results;
}

} // namespace dryfire

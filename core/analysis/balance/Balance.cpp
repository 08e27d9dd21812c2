#include "core/analysis/balance/Balance.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/analysis/spray/RecoilModel.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <numeric>

namespace dryfire {

namespace {

constexpr int shotsOfUnknownMagazine = 100;

/// What happened at one distance. It holds only whole numbers, so the order in which they are added does not matter.
struct Tally
{
    std::int64_t pellets = 0;
    std::int64_t hits = 0;
    /// For each shot, the number of magazines in which it killed.
    std::vector<int> kills;
};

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

/// The magazines of one contender.
class Trial
{
public:
    Trial(const Project &project, const Weapon &weapon, const BalanceOptions &options)
        : m_options(options)
        , m_weapon(weapon)
        , m_spray(
              fireWeapon(project, weapon, {.dueTimes = shotTimesOf(weapon, weapon.magazine), .stance = options.stance}))
        , m_holes(m_spray.holes())
        , m_player(options.skill, m_spray.times(), m_holes)
        , m_damage(damageDataOf(project, weapon))
    {
        for (const double distance : options.distances)
            m_bodyDamage.push_back(m_damage.damageAt(distance));
        if (weapon.randomRange() == RandomRange())
            return;
        // The aim is linear in the keys, so a magazine's randomness can be added without firing it again.
        m_effects = modelOf(weapon).kickEffects(project, weapon, m_spray.times());
        const RecoilData data = recoilDataOf(project, weapon);
        for (const Shot &shot : m_spray.shots)
            m_randomRanges.push_back(randomRangeAt(data, shot.kick.step.time) * weapon.recoilStrength(options.stance));
    }

    std::vector<Tally> emptyTallies() const
    {
        return {m_options.distances.size(), {.kills = std::vector<int>(m_holes.size())}};
    }

    /// The bullets go the same way whatever the distance, so one magazine serves for all of them.
    void fire(std::uint32_t seed, std::vector<Tally> &tallies) const
    {
        const std::vector<Rotator> aims = aimsOf(seed);
        std::vector<double> health(tallies.size(), m_options.health);
        std::vector<std::size_t> standing(tallies.size());
        std::iota(standing.begin(), standing.end(), 0);
        for (std::size_t shot = 0; shot < aims.size() && !standing.empty(); ++shot) {
            for (int pellet = 0; pellet < m_weapon.spread.pellets; ++pellet) {
                const WallPoint slope = wallPoint(
                    aims[shot] + pelletOffset(m_weapon.spread, m_spray.shots[shot].spread, {seed, shot, pellet}), 1);
                for (const std::size_t range : standing) {
                    const double distance = m_options.distances[range];
                    const HitZone zone = distance <= m_damage.settings.maxRange
                        ? zoneAt({slope.right * distance, slope.up * distance})
                        : HitZone::None;
                    ++tallies[range].pellets;
                    tallies[range].hits += zone != HitZone::None ? 1 : 0;
                    health[range] -= m_bodyDamage[range] * m_damage.multiplierOf(zone);
                }
            }
            for (const std::size_t range : standing)
                tallies[range].kills[shot] += health[range] <= deadHealth ? 1 : 0;
            std::erase_if(standing, [&](std::size_t range) { return health[range] <= deadHealth; });
        }
    }

    RangeResult resultOf(std::size_t range, const Tally &tally) const
    {
        RangeResult result{.distance = m_options.distances[range],
                           .hitRate = double(tally.hits) / double(tally.pellets)};
        const double perShot = m_bodyDamage[range] * m_weapon.spread.pellets;
        if (const double needed = std::max(1.0, std::ceil((m_options.health - deadHealth) / perShot));
            perShot > 0 && needed <= m_weapon.magazine) {
            const std::vector<double> due = shotTimesOf(m_weapon, int(needed));
            result.idealTime = due.back() - due.front();
        }
        std::int64_t killed = 0;
        for (std::size_t shot = 0; shot < tally.kills.size(); ++shot) {
            killed += tally.kills[shot];
            for (const auto &[percent, time] :
                 {std::pair(10, &result.fastTime), {50, &result.medianTime}, {90, &result.slowTime}}) {
                if (!*time && killed * 100 >= std::int64_t{m_options.runs} * percent)
                    *time = m_spray.shots[shot].time - m_spray.shots.front().time;
            }
        }
        result.killed = double(killed) / m_options.runs;
        return result;
    }

private:
    std::vector<Rotator> aimsOf(std::uint32_t seed) const
    {
        std::vector<Rotator> draws = m_randomRanges;
        for (std::size_t shot = 0; shot < draws.size(); ++shot)
            draws[shot] = draws[shot] * randomDraw(seed, shot);
        std::vector<Rotator> aims = m_holes;
        for (const KickEffect &effect : m_effects)
            aims[std::size_t(effect.shot)] =
                aims[std::size_t(effect.shot)] + effect.degrees * draws[std::size_t(effect.kick)];
        m_player.pullAgainst(aims, seed);
        return aims;
    }

    const BalanceOptions &m_options;
    const Weapon &m_weapon;
    Spray m_spray;
    std::vector<Rotator> m_holes;
    SimulatedPlayer m_player;
    DamageData m_damage;
    std::vector<double> m_bodyDamage;
    std::vector<KickEffect> m_effects;
    std::vector<Rotator> m_randomRanges;
};

std::vector<RangeResult> runTrial(const Trial &trial, int runs, const std::function<bool()> &isCancelled)
{
    tbb::enumerable_thread_specific<std::vector<Tally>> ofThreads(trial.emptyTallies());
    tbb::parallel_for(tbb::blocked_range(0, runs, 16), [&](const tbb::blocked_range<int> &seeds) {
        for (int seed = seeds.begin(); seed < seeds.end() && !(isCancelled && isCancelled()); ++seed)
            trial.fire(std::uint32_t(seed), ofThreads.local());
    });
    std::vector<RangeResult> results;
    for (Tally &total : trial.emptyTallies()) {
        for (const std::vector<Tally> &tallies : ofThreads) {
            const Tally &part = tallies[results.size()];
            total.pellets += part.pellets;
            total.hits += part.hits;
            std::ranges::transform(total.kills, part.kills, total.kills.begin(), std::plus());
        }
        results.push_back(trial.resultOf(results.size(), total));
    }
    return results;
}

} // namespace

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
                                     {"pellets", "fires one pellet"},
                                     {"head_multiplier", "has no headshot bonus"},
                                     {"max_range", "reaches any distance"}}) {
        if (isUnknown(weapon, key))
            assumed.push_back(words);
    }
    return assumed.empty() ? "" : fmt::format("Where the game's number is unknown, it {}.", fmt::join(assumed, ", "));
}

Result<std::vector<WeaponBalance>> balanceWeapons(const Project &project, const std::vector<Contender> &contenders,
                                                  const BalanceOptions &options,
                                                  const std::function<bool()> &isCancelled)
{
    std::vector<Weapon> weapons;
    double work = 0;
    for (const Contender &contender : contenders) {
        const Weapon &weapon = weapons.emplace_back(asFiredBy(project, contender));
        if (!needsForBalance(weapon).empty())
            return failure({{}, {}, describeLeftOut(weapon), {}});
        if (weapon.randomRange() != RandomRange() && weapon.magazine > limits::solvedShots)
            return failure({{},
                            weapon.name,
                            fmt::format("A weapon with randomness can be balanced up to a magazine of {} shots.",
                                        limits::solvedShots),
                            "Make the magazine smaller."});
        work += workOf(weapon, options) * options.runs;
        if (work > limits::balanceSteps)
            return failure({{},
                            weapon.name,
                            "With this weapon there are too many pellets to simulate.",
                            "Ask for fewer runs, distances or weapons, or make the magazine smaller."});
    }

    std::vector<WeaponBalance> results;
    for (const Weapon &weapon : weapons) {
        results.push_back({contenders[results.size()], weapon.name,
                           runTrial(Trial(project, weapon, options), options.runs, isCancelled)});
        if (isCancelled && isCancelled())
            return failure({{}, {}, "The comparison was cancelled.", {}});
    }
    return results;
}

} // namespace dryfire

#include "core/analysis/balance/Trial.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/model/Limits.h"
#include "core/model/UnknownNumbers.h"

namespace dryfire {

namespace {

/// The times of one magazine's shots, from its first.
std::vector<double> magazineTimesOf(const WeaponData &weapon, double clickRate)
{
    std::vector<double> times = shotTimesOf(weapon, weapon.magazine);
    const auto shotsOfClick = std::size_t(std::max(weapon.burstShots, 1));
    double delay = 0;
    for (std::size_t shot = 1; weapon.fireMode == FireMode::Semi && shot < times.size(); ++shot) {
        if (shot % shotsOfClick == 0)
            delay = std::max(delay, times[shot - shotsOfClick] + 1 / clickRate - times[shot]);
        times[shot] += delay;
    }
    return times;
}

/// Without a limit of its own, a semi-automatic weapon fires as fast as it is clicked.
Weapon clickedAt(Weapon weapon, double clickRate)
{
    if (isUnknown(weapon, "fire_rate"))
        weapon.fireRate = 60 * clickRate;
    return weapon;
}

} // namespace

std::vector<double> fightTimesOf(const WeaponData &weapon, const Stance &stance, double clickRate)
{
    const std::vector<double> magazine = magazineTimesOf(weapon, clickRate);
    std::vector<double> times;
    double start = weapon.leadTime(stance);
    do {
        std::ranges::transform(magazine, std::back_inserter(times), [&](double time) { return start + time; });
        start = times.back() + weapon.reloadTime + weapon.fireDelay;
    } while (weapon.reloadTime > 0 && start <= longestFight + timeTolerance && std::ssize(times) < limits::shots);
    return times;
}

const Rotator &FightLuck::unitOffset(const SpreadSettings &spread, std::size_t shot, int pellet)
{
    const auto isAlike = [&](const Offsets &known) {
        return known.spread->shape == spread.shape && known.spread->exponent == spread.exponent
            && known.spread->aspect == spread.aspect && known.spread->pellets == spread.pellets;
    };
    auto offsets = std::ranges::find_if(m_offsets, isAlike);
    if (offsets == m_offsets.end())
        offsets = m_offsets.insert(offsets, {&spread, {}});
    const auto pellets = std::size_t(spread.pellets);
    const std::size_t wanted = shot * pellets + std::size_t(pellet);
    for (std::size_t next = offsets->draws.size(); next <= wanted; ++next)
        offsets->draws.push_back(pelletOffset(spread, 1, {seed, next / pellets, int(next % pellets)}));
    return offsets->draws[wanted];
}

void Trial::Tally::add(const Tally &other)
{
    hits += other.hits;
    std::ranges::transform(kills, other.kills, kills.begin(), std::plus());
}

Trial::Trial(const Project &project, const Weapon &weapon, const Stance &stance, const BalanceOptions &options)
    : m_options(options)
    , m_weapon(clickedAt(weapon, options.skill.clickRate))
    , m_stance(stance)
    , m_times(fightTimesOf(m_weapon, stance, options.skill.clickRate))
    , m_idealTimes(fightTimesOf(clickedAt(weapon, playerPresets().back().skill.clickRate), stance,
                                std::numeric_limits<double>::infinity()))
    , m_spray(fireWeapon(project, m_weapon,
                         {.dueTimes = magazineTimesOf(m_weapon, options.skill.clickRate), .stance = stance}))
    , m_holes(m_spray.holes())
    , m_player(options.skill, m_spray.times(), m_holes)
    , m_damage(damageDataOf(project, weapon))
{
    // Recoil that is added frame by frame moves each shot to a frame.
    const std::vector<double> due = magazineTimesOf(m_weapon, options.skill.clickRate);
    for (std::size_t shot = 0; shot < m_times.size(); ++shot)
        m_times[shot] += m_spray.shots[shot % due.size()].time - due[shot % due.size()];
    while (m_times.size() > 1 && !arrivalOf(m_times, m_times.size() - 1, 0))
        m_times.pop_back();
    for (std::size_t range = 0; range < options.distances.size(); ++range) {
        if (const double distance = options.distances[range]; distance <= m_damage.settings.maxRange)
            m_targets.push_back({range, {distance, m_damage.damageAt(distance), options.vitals.damageToKill()}});
    }
    std::ranges::stable_sort(m_targets, {}, [](const auto &entry) { return entry.second.distance; });
    if (weapon.randomRange() == RandomRange())
        return;
    // The aim is linear in the keys, so a magazine's randomness can be added without firing it again.
    m_effects = modelOf(weapon).kickEffects(project, m_weapon, m_spray.times());
    const RecoilData data = recoilDataOf(project, weapon);
    for (const Shot &shot : m_spray.shots)
        m_randomRanges.push_back(randomRangeAt(data, shot.kick.step.time) * weapon.recoilStrength(stance));
}

bool Trial::firesLike(const Trial &other) const
{
    return m_holes == other.m_holes && m_randomRanges == other.m_randomRanges
        && std::ranges::equal(m_spray.shots, other.m_spray.shots, {}, &Shot::spread, &Shot::spread);
}

std::vector<Trial::Tally> Trial::emptyTallies() const
{
    return {m_options.distances.size(), {.kills = std::vector<int>(m_times.size())}};
}

std::vector<Rotator> Trial::aimsOf(std::uint32_t seed, HandNoise &noise, std::size_t magazine) const
{
    std::vector<Rotator> draws = m_randomRanges;
    for (std::size_t shot = 0; shot < draws.size(); ++shot)
        draws[shot] = draws[shot] * randomDraw(seed, magazine * draws.size() + shot);
    std::vector<Rotator> aims = m_holes;
    for (const KickEffect &effect : m_effects)
        aims[std::size_t(effect.shot)] =
            aims[std::size_t(effect.shot)] + effect.degrees * draws[std::size_t(effect.kick)];
    m_player.pullAgainst(aims, noise, magazine);
    return aims;
}

void Trial::hit(const Rotator &aim, std::span<Target> targets) const
{
    const WallPoint slope = wallPoint(aim, 1);
    for (Target &target : targets) {
        const WallPoint point{slope.right * target.distance, slope.up * target.distance};
        // A pellet that passes the figure's box does so at every greater distance too.
        if (!isInFigureBox(point))
            return;
        if (const HitZone zone = zoneAt(point); zone != HitZone::None) {
            ++target.tally->hits;
            target.damageToKill -= target.bodyDamage * m_damage.multiplierOf(zone);
        }
    }
}

void Trial::fight(FightLuck &luck, std::vector<Tally> &tallies) const
{
    std::vector<Target> standing;
    standing.reserve(m_targets.size());
    for (const auto &[range, target] : m_targets)
        standing.emplace_back(target).tally = &tallies[range];
    std::vector<Rotator> aims;
    for (std::size_t shot = 0; shot < m_times.size() && !standing.empty(); ++shot) {
        const std::size_t round = shot % m_holes.size();
        if (round == 0)
            aims = aimsOf(luck.seed, luck.hand, shot / m_holes.size());
        for (int pellet = 0; pellet < m_weapon.spread.pellets; ++pellet)
            hit(aims[round] + luck.unitOffset(m_weapon.spread, shot, pellet) * m_spray.shots[round].spread, standing);
        std::erase_if(standing, [shot](const Target &target) {
            if (target.damageToKill <= 0)
                ++target.tally->kills[shot];
            return target.damageToKill <= 0;
        });
    }
}

std::optional<double> Trial::arrivalOf(const std::vector<double> &times, std::size_t shot, double distance) const
{
    if (shot >= times.size())
        return std::nullopt;
    const double time = times[shot] + m_weapon.travelTime(distance);
    return m_weapon.reloadTime > 0 && time > longestFight + timeTolerance ? std::nullopt : std::optional(time);
}

RangeResult Trial::resultOf(std::size_t range, const Tally &tally) const
{
    const double distance = m_options.distances[range];
    RangeResult result{.distance = distance,
                       .shots = shotsToKill(m_spray.project, m_weapon, m_options.vitals, distance),
                       .stance = m_stance,
                       .waitingTime = m_weapon.leadTime(m_stance) + m_weapon.travelTime(distance)};
    if (result.shots.body) {
        result.idealTime = arrivalOf(m_idealTimes, std::size_t(*result.shots.body - 1), distance);
        if (const std::optional<double> clicked = arrivalOf(m_times, std::size_t(*result.shots.body - 1), distance);
            clicked && result.idealTime && m_weapon.fireMode == FireMode::Semi)
            result.clickingTime = *clicked - *result.idealTime;
        result.needsReload = *result.shots.body > m_weapon.magazine;
    }
    std::int64_t killed = 0;
    std::int64_t stillFiring = m_options.runs;
    std::int64_t fired = 0;
    for (std::size_t shot = 0; shot < tally.kills.size(); ++shot) {
        fired += stillFiring;
        stillFiring -= tally.kills[shot];
        const std::optional<double> arrival = arrivalOf(m_times, shot, distance);
        killed += arrival ? tally.kills[shot] : 0;
        for (const auto &[percent, time] :
             {std::pair(10, &result.fastTime), {50, &result.medianTime}, {90, &result.slowTime}}) {
            if (!*time && killed * 100 >= std::int64_t{m_options.runs} * percent)
                *time = arrival;
        }
    }
    result.hitRate = double(tally.hits) / double(fired * m_weapon.spread.pellets);
    result.killed = double(killed) / m_options.runs;
    return result;
}

} // namespace dryfire

#pragma once

#include "core/analysis/balance/Balance.h"
#include "core/analysis/spray/RecoilModel.h"

namespace dryfire {

/// The time of each shot of a fight, from the decision to fire. The weapon reloads if it can.
std::vector<double> fightTimesOf(const WeaponData &weapon, const Stance &stance, double clickRate);

/// The random draws of one seed, which all weapons share.
class FightLuck
{
public:
    explicit FightLuck(std::uint32_t ofFight)
        : seed(ofFight)
        , hand(ofFight)
    {
    }

    /// Where a pellet goes in a spread of one degree. The settings must outlive this object.
    const Rotator &unitOffset(const SpreadSettings &spread, std::size_t shot, int pellet);

    const std::uint32_t seed;
    HandNoise hand;

private:
    struct Offsets
    {
        const SpreadSettings *spread = nullptr;
        std::vector<Rotator> draws;
    };

    std::vector<Offsets> m_offsets;
};

/// The fights of one weapon in one stance.
class Trial
{
public:
    /// What happened at one distance. It holds only whole numbers, so the order of adding them does not matter.
    struct Tally
    {
        std::int64_t hits = 0;
        /// For each shot, the number of fights in which it killed.
        std::vector<int> kills;

        void add(const Tally &other);
    };

    /// The options must outlive it.
    Trial(const Project &project, const Weapon &weapon, const Stance &stance, const BalanceOptions &options);

    /// Whether the bullets of both go the same way.
    bool firesLike(const Trial &other) const;
    /// There is one for each distance.
    std::vector<Tally> emptyTallies() const;
    /// The bullets go the same way whatever the distance, so one fight serves for all of them.
    void fight(FightLuck &luck, std::vector<Tally> &tallies) const;
    RangeResult resultOf(std::size_t range, const Tally &tally) const;

private:
    /// The target at one distance, in one fight.
    struct Target
    {
        double distance = 0;
        double bodyDamage = 0;
        double damageToKill = 0;
        Tally *tally = nullptr;
    };

    std::vector<Rotator> aimsOf(std::uint32_t seed, HandNoise &noise, std::size_t magazine) const;
    void hit(const Rotator &aim, std::span<Target> targets) const;
    /// Gives nothing if the fight is over by then.
    std::optional<double> arrivalOf(const std::vector<double> &times, std::size_t shot, double distance) const;

    const BalanceOptions &m_options;
    Weapon m_weapon;
    Stance m_stance;
    std::vector<double> m_times;
    std::vector<double> m_idealTimes;
    /// It is one magazine, as each begins anew.
    Spray m_spray;
    std::vector<Rotator> m_holes;
    SimulatedPlayer m_player;
    DamageData m_damage;
    /// The distances that the weapon reaches, with the nearest first.
    std::vector<std::pair<std::size_t, Target>> m_targets;
    std::vector<KickEffect> m_effects;
    std::vector<Rotator> m_randomRanges;
};

} // namespace dryfire

#pragma once

#include "core/mechanics/Rotator.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace dryfire {

/// How well a player pulls against recoil. docs/balance.md says which of these numbers are measured.
struct PlayerSkill
{
    /// The seconds by which what the player sees is out of date.
    double delay = 0.16;
    /// The share of the pattern that the player knows, and pulls against in advance.
    double learnt = 0.6;
    /// The share of a seen error that one movement corrects.
    double gain = 0.6;
    /// The standard deviation of a movement's length, as a share of it.
    double motorNoise = 0.17;
    /// The standard deviation, in degrees, of where the player believes the aim to be.
    double aimNoise = 0.3;
    /// The most clicks in a second.
    double clickRate = 6;

    bool operator==(const PlayerSkill &) const = default;
};

struct PlayerPreset
{
    std::string_view key;
    std::string_view label;
    PlayerSkill skill;
};

/// The presets are casual, regular and expert.
std::span<const PlayerPreset> playerPresets();

/// Pairs of independent standard normal numbers. They are drawn once, since all weapons get the same ones.
class HandNoise
{
public:
    explicit HandNoise(std::uint32_t seed)
        : m_seed(seed)
    {
    }

    /// The span lasts until the next call.
    std::span<const Rotator> pairs(std::size_t first, std::size_t count);

private:
    std::uint32_t m_seed;
    std::vector<Rotator> m_pairs;
};

/// A player who starts on the target, holds the trigger, and plans one movement of the hand every 0.1 s.
class SimulatedPlayer
{
public:
    static constexpr double planInterval = 0.1;

    /// Takes the times of at least one shot, and their holes without randomness or spread.
    SimulatedPlayer(const PlayerSkill &skill, std::vector<double> times, const std::vector<Rotator> &plainHoles);

    /// Adds the player's hand to the holes of a fight's magazine. The magazines count from 0.
    void pullAgainst(std::vector<Rotator> &holes, HandNoise &noise, std::size_t magazine = 0) const;

private:
    /// A place on a line through points: so far from one point to the next.
    struct Between
    {
        std::size_t index = 0;
        double share = 0;

        /// The last point is held.
        Rotator on(const std::vector<Rotator> &points) const;
    };

    /// What one planning time has in common for all magazines.
    struct Plan
    {
        bool seesYet = false;
        Between seenShot;
        Between seenPlan;
        Rotator learntPull;
    };

    Between amongShots(double time) const;
    static Between amongPlans(double time);

    PlayerSkill m_skill;
    /// They count from the first shot.
    std::vector<double> m_times;
    std::vector<Plan> m_plans;
};

} // namespace dryfire

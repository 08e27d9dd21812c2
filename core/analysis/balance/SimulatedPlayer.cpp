#include "core/analysis/balance/SimulatedPlayer.h"

#include "core/mechanics/ControlShake.h"
#include "core/mechanics/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace dryfire {

std::span<const Rotator> HandNoise::pairs(std::size_t first, std::size_t count)
{
    // This is the Box-Muller transform. The standard library's normal numbers differ between platforms.
    while (m_pairs.size() < first + count) {
        const std::uint64_t index = playerStream + 2 * m_pairs.size();
        const double radius = std::sqrt(-2 * std::log((1 - randomSigned(m_seed, index)) / 2));
        const double turn = std::numbers::pi * randomSigned(m_seed, index + 1);
        m_pairs.push_back({radius * std::cos(turn), radius * std::sin(turn)});
    }
    return std::span(m_pairs).subspan(first, count);
}

std::span<const PlayerPreset> playerPresets()
{
    static constexpr std::array<PlayerPreset, 3> presets{{
        {"casual",
         "Casual",
         {.delay = 0.2, .learnt = 0.3, .gain = 0.5, .motorNoise = 0.17, .aimNoise = 0.5, .clickRate = 5}},
        {"regular", "Regular", {}},
        {"expert",
         "Expert",
         {.delay = 0.13, .learnt = 0.85, .gain = 0.7, .motorNoise = 0.16, .aimNoise = 0.15, .clickRate = 7.5}},
    }};
    return presets;
}

Rotator SimulatedPlayer::Between::on(const std::vector<Rotator> &points) const
{
    return index + 1 < points.size() ? points[index] + (points[index + 1] - points[index]) * share : points.back();
}

SimulatedPlayer::SimulatedPlayer(const PlayerSkill &skill, std::vector<double> times,
                                 const std::vector<Rotator> &plainHoles)
    : m_skill(skill)
    , m_times(std::move(times))
{
    const double start = m_times.front();
    for (double &time : m_times)
        time -= start;
    m_plans.resize(std::size_t(std::ceil(m_times.back() / planInterval)));
    for (std::size_t index = 0; index < m_plans.size(); ++index) {
        const double time = double(index) * planInterval;
        const double seen = std::max(time - skill.delay, 0.0);
        m_plans[index] = {time - skill.delay > -timeTolerance, amongShots(seen), amongPlans(seen),
                          (amongShots(time + planInterval).on(plainHoles) - amongShots(time).on(plainHoles))
                              * skill.learnt};
    }
}

SimulatedPlayer::Between SimulatedPlayer::amongShots(double time) const
{
    const auto next = std::size_t(std::ranges::upper_bound(m_times, time) - m_times.begin());
    return {next - 1, next < m_times.size() ? (time - m_times[next - 1]) / (m_times[next] - m_times[next - 1]) : 0};
}

SimulatedPlayer::Between SimulatedPlayer::amongPlans(double time)
{
    const double plans = time / planInterval;
    return {std::size_t(plans), plans - std::floor(plans)};
}

void SimulatedPlayer::pullAgainst(std::vector<Rotator> &holes, HandNoise &noise, std::size_t magazine) const
{
    // A movement's error across its direction is this share of its error along it.
    constexpr double sidewaysNoise = 0.192;
    const std::size_t draws = 2 * m_plans.size() + 1;
    auto normal = noise.pairs(magazine * draws, draws).begin();
    // These hold the hand, and the sum of the corrections that have been made, at each planning time.
    std::vector<Rotator> hand{*normal++ * m_skill.aimNoise};
    std::vector<Rotator> corrected(1);
    hand.reserve(m_plans.size() + 1);
    corrected.reserve(m_plans.size() + 1);

    for (const Plan &plan : m_plans) {
        const Rotator seen = plan.seenShot.on(holes) + plan.seenPlan.on(hand) + *normal++ * m_skill.aimNoise;
        const Rotator correction =
            plan.seesYet ? (seen + corrected.back() - plan.seenPlan.on(corrected)) * -m_skill.gain : Rotator();
        const Rotator movement = correction - plan.learntPull;
        const Rotator across{-movement.yaw, movement.pitch};
        const Rotator error = *normal++ * m_skill.motorNoise;
        hand.push_back(hand.back() + movement * (1 + error.pitch) + across * (sidewaysNoise * error.yaw));
        corrected.push_back(corrected.back() + correction);
    }
    for (std::size_t shot = 0; shot < holes.size(); ++shot)
        holes[shot] = holes[shot] + amongPlans(m_times[shot]).on(hand);
}

} // namespace dryfire

#include "core/mechanics/Spread.h"

#include "core/mechanics/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace dryfire {

namespace {

double readOverHeat(const VectorCurve *curve, double heat, double byDefault)
{
    return curve ? curve->channels[0].evaluate(heat) : byDefault;
}

/// Heat stays between the earliest and the latest key of the three curves.
TimeRange heatRangeOf(const SpreadData &weapon)
{
    std::optional<TimeRange> range;
    for (const VectorCurve *curve : {weapon.angle, weapon.heatPerShot, weapon.cooling}) {
        if (!curve || curve->channels[0].keys.empty())
            continue;
        const TimeRange own = curve->channels[0].timeRange();
        range = range ? TimeRange{std::min(range->begin, own.begin), std::max(range->end, own.end)} : own;
    }
    return range.value_or(TimeRange());
}

double cooled(const SpreadData &weapon, TimeRange range, double heat, double seconds)
{
    constexpr double stepsPerSecond = 240;
    const auto steps = std::int64_t(std::ceil(seconds * stepsPerSecond - 1e-6));
    for (std::int64_t step = 0; step < steps; ++step) {
        const double lost = readOverHeat(weapon.cooling, heat, 2) * seconds / double(steps);
        if (const double next = std::clamp(heat - lost, range.begin, range.end); std::exchange(heat, next) == next)
            break;
    }
    return heat;
}

bool isAtLowestKey(const VectorCurve *curve, double angle)
{
    if (!curve || curve->channels[0].keys.empty())
        return true;
    return std::abs(angle - std::ranges::min(curve->channels[0].keys, {}, &CurveKey::value).value) <= 1e-4;
}

double halfAngleByStance(const StanceSpreadSettings &settings, const Stance &stance, int burstIndex)
{
    if (stance.isAiming)
        return settings.aiming;
    if (stance.isAirborne)
        return settings.airborne;
    return (stance.isCrouching ? settings.crouching : settings.hip + (stance.isStill ? 0 : settings.walking))
        + settings.perShot * std::min(burstIndex, settings.maxShots);
}

} // namespace

double SpreadState::fire(const SpreadData &weapon, const Stance &stance, double time, int burstIndex)
{
    if (weapon.settings.model == SpreadModel::Heat)
        return std::max(0.0, fireByHeat(weapon, stance, time));
    return weapon.settings.model == SpreadModel::Stance
        ? 2 * halfAngleByStance(weapon.settings.stance, stance, burstIndex)
        : 0;
}

double SpreadState::fireByHeat(const SpreadData &weapon, const Stance &stance, double time)
{
    const HeatSpreadSettings &settings = weapon.settings.heat;
    const TimeRange range = heatRangeOf(weapon);
    const double pause = time - std::exchange(m_lastShotTime, time);
    const double heat = m_heat ? cooled(weapon, range, *m_heat, pause - settings.coolingDelay) : range.begin;
    m_heat = std::clamp(heat + readOverHeat(weapon.heatPerShot, heat, 1), range.begin, range.end);

    const double angle = readOverHeat(weapon.angle, heat, 0);
    if (settings.hasFirstShotAccuracy && stance.isAiming && stance.isStill && !stance.isAirborne
        && isAtLowestKey(weapon.angle, angle))
        return 0;
    return angle * (stance.isAiming ? settings.aiming : 1) * (stance.isStill ? settings.still : 1)
        * (stance.isCrouching ? settings.crouching : 1) * (stance.isAirborne ? settings.airborne : 1);
}

Rotator pelletOffset(const SpreadSettings &settings, double angle, const PelletDraw &draw)
{
    if (angle == 0)
        return {};
    const std::uint64_t index = spreadStream + 2 * (draw.shot * maxPellets + std::uint64_t(draw.pellet));
    const double u = (randomSigned(draw.seed, index) + 1) / 2;
    const double v = (randomSigned(draw.seed, index + 1) + 1) / 2;
    if (settings.shape == SpreadShape::Box)
        return {angle * (u - 0.5), angle * (v - 0.5) * settings.aspect};
    const double radius = angle / 2 * std::pow(u, settings.exponent);
    const double turn = 2 * std::numbers::pi * v;
    return {radius * std::sin(turn), radius * std::cos(turn) * settings.aspect};
}

} // namespace dryfire

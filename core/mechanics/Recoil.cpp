#include "core/mechanics/Recoil.h"

#include "core/mechanics/Random.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

int roundHalfToZero(double value)
{
    constexpr double largest = 1e8;
    return int(std::copysign(std::min(std::ceil(std::abs(value) - 0.5), largest), value));
}

} // namespace

PatternRange patternRange(const VectorCurve &pattern)
{
    const TimeRange range = pattern.timeRange();
    return {roundHalfToZero(range.begin), roundHalfToZero(range.end)};
}

PatternStep patternStep(PatternRange range, const RecoilSettings &settings, int index)
{
    if (index < range.end - range.begin)
        return {range.begin + index, false};
    const int loopStart = std::max(settings.loopStart, 0);
    const int loopLength = std::max(settings.loopEnd, 0) - loopStart;
    // The game subtracts the end and not the length, so this is negative early on in a pattern that begins after 0.
    const int intoLoop = loopLength < 1 ? 0 : (index - range.end) % loopLength;
    return {range.begin + loopStart + intoLoop, true};
}

Rotator randomRangeAt(const RecoilData &weapon, int patternTime)
{
    const Rotator range{weapon.random.pitch, weapon.random.yaw};
    return weapon.randomScale ? range * evaluateRotator(*weapon.randomScale, patternTime) : range;
}

Rotator randomDraw(std::uint32_t seed, std::uint64_t shot)
{
    return {randomSigned(seed, 2 * shot), randomSigned(seed, 2 * shot + 1)};
}

Kick RecoilState::fire(const RecoilData &weapon, double time)
{
    if (time - m_lastShotTime > weapon.settings.resetTime + timeTolerance)
        m_nextIndex = 0;
    m_lastShotTime = time;

    Kick kick;
    kick.index = m_nextIndex++;
    if (kick.index == 0)
        m_burstStart = time;
    kick.step.time = weapon.curves ? kick.index : 0;
    if (weapon.pattern && !weapon.curves)
        kick.step = patternStep(patternRange(*weapon.pattern), weapon.settings, kick.index);
    const Rotator random = randomRangeAt(weapon, kick.step.time) * randomDraw(m_seed, m_fired);
    if (weapon.curves) {
        CurveRecoilData curves = *weapon.curves;
        const Rotator scale{curves.settings.pitch.scale *= weapon.strength,
                            curves.settings.yaw.scale *= weapon.strength};
        kick.curve = {curves, kick.index, time - m_burstStart, weapon.settings.resetTime,
                      random * scale + weapon.constantKick * weapon.strength};
    } else if (weapon.pattern) {
        kick.shake = {weapon.kick, weapon.settings.kickDuration,
                      (evaluateRotator(*weapon.pattern, kick.step.time) + random) * weapon.strength};
        kick.recovery = weapon.recovery;
    }
    ++m_fired;
    return kick;
}

} // namespace dryfire

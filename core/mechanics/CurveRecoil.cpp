#include "core/mechanics/CurveRecoil.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dryfire {

double CurveRecoilSettings::shareRisen(double age) const
{
    const double missing = rise > 0 ? 1 - std::min(age / rise, 1.0) : 0;
    return 1 - missing * missing;
}

double CurveRecoilData::shareLeft(double seconds) const
{
    if (seconds <= timeTolerance || settings.recovery == CurveRecovery::None)
        return 1;
    if (settings.recovery == CurveRecovery::Exponential)
        return std::exp(-settings.recoverySpeed * seconds);
    return recovery ? 1 - recovery->channels[0].evaluate(seconds) : 1;
}

bool CurveRecoilData::isPerFrame() const
{
    return canBeRead(CurveReading::PerFrame, settings.clock)
        && ((pitch && settings.pitch.reading == CurveReading::PerFrame)
            || (yaw && settings.yaw.reading == CurveReading::PerFrame));
}

Rotator CurveRecoil::valueAt(CurveReading reading, double x) const
{
    const CurveRecoilSettings &settings = m_kick.data.settings;
    const auto read = [&](const VectorCurve *curve, const RecoilAxis &axis) {
        return curve && axis.reading == reading && canBeRead(reading, settings.clock)
            ? axis.scale * curve->channels[std::size_t(axis.channel)].evaluate(settings.xStart + x)
            : 0;
    };
    return {read(m_kick.data.pitch, settings.pitch), read(m_kick.data.yaw, settings.yaw)};
}

Rotator CurveRecoil::positionAt(double age) const
{
    const CurveRecoilSettings &settings = m_kick.data.settings;
    if (settings.clock == RecoilClock::Shots)
        return {};
    const double seconds = settings.clock == RecoilClock::BurstSeconds ? m_kick.burstAge + age : age;
    return valueAt(CurveReading::Position, settings.length > 0 ? std::min(seconds, settings.length) : seconds);
}

void CurveRecoil::start(const CurveKick &kick)
{
    m_settled = offset();
    m_kick = kick;
    m_age = 0;
    const CurveRecoilSettings &settings = kick.data.settings;
    if (settings.clock == RecoilClock::Shots) {
        const double x = kick.index * settings.xStep;
        const Rotator before =
            kick.index > 0 ? valueAt(CurveReading::Position, (kick.index - 1) * settings.xStep) : Rotator();
        m_addition = kick.random + valueAt(CurveReading::Step, x) + valueAt(CurveReading::Position, x) - before;
    } else {
        m_addition = kick.random + valueAt(CurveReading::Step, kick.burstAge);
    }
    // A burst's position carries on through its shots, so what it has reached must not count twice.
    if (settings.clock == RecoilClock::BurstSeconds && kick.index > 0)
        m_settled = m_settled - positionAt(0);
}

Rotator CurveRecoil::advance(double seconds)
{
    m_age += seconds;
    if (seconds > 0 && m_kick.data.isPerFrame() && m_age <= m_kick.resetTime + timeTolerance) {
        const CurveRecoilSettings &settings = m_kick.data.settings;
        const double x = settings.clock == RecoilClock::BurstSeconds ? m_kick.burstAge + m_age : m_age;
        if (settings.length <= 0 || x <= settings.length + timeTolerance)
            m_settled = m_settled + valueAt(CurveReading::PerFrame, x);
    }
    const Rotator now = offset();
    return now - std::exchange(m_reported, now);
}

Rotator CurveRecoil::offset() const
{
    const double stop = std::max(m_kick.resetTime, 0.0);
    const double age = std::min(m_age, stop);
    return (m_settled + positionAt(age) + m_addition * m_kick.data.settings.shareRisen(age))
        * m_kick.data.shareLeft(m_age - stop);
}

} // namespace dryfire

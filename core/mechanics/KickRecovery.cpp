#include "core/mechanics/KickRecovery.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

Rotator heldValue(const ControlShake &kick, double age)
{
    return kick.curve
        ? kick.magnitude * evaluateRotator(*kick.curve, age < kick.duration - timeTolerance ? age / kick.duration : 1)
        : Rotator{};
}

KickRecovery::KickRecovery()
{
    constexpr std::size_t initialSlots = 16;
    m_rising.reserve(initialSlots);
}

void KickRecovery::start(const ControlShake &kick, const RecoverySettings &settings)
{
    m_rising.push_back({kick});
    m_settings = settings;
    m_wait = std::max(m_wait, std::max(kick.duration, 0.0) + settings.delay);
}

Rotator KickRecovery::advance(double seconds)
{
    Rotator rising;
    const auto hasRisen = [](const RisingKick &live) { return live.age >= live.kick.duration; };
    for (RisingKick &live : m_rising) {
        live.age += seconds;
        Rotator &sum = hasRisen(live) ? m_held : rising;
        sum = sum + heldValue(live.kick, live.age);
    }
    std::erase_if(m_rising, hasRisen);

    const double recovering = std::max(0.0, seconds - m_wait);
    m_wait = std::max(0.0, m_wait - seconds);
    const double pitchShare = std::exp(-m_settings.pitchSpeed * recovering);
    m_held = m_held * Rotator{pitchShare, std::exp(-m_settings.yawSpeed * recovering), pitchShare};
    const Rotator change = m_held + rising - m_offset;
    m_offset = m_held + rising;
    return change;
}

void KickRecovery::notePull(const Rotator &pull)
{
    if (!m_settings.countsPull)
        return;
    const auto against = [](double input, double offset) {
        return std::clamp(input, std::min(-offset, 0.0), std::max(-offset, 0.0));
    };
    const Rotator made{against(pull.pitch, m_offset.pitch), against(pull.yaw, m_offset.yaw), 0};
    m_held = m_held + made;
    m_offset = m_offset + made;
}

} // namespace dryfire

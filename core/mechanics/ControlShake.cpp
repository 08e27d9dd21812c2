#include "core/mechanics/ControlShake.h"

#include <cmath>

namespace dryfire {

Rotator evaluateRotator(const VectorCurve &curve, double time)
{
    return {curve.channels[0].evaluate(time), curve.channels[1].evaluate(time), curve.channels[2].evaluate(time)};
}

Rotator ControlShake::valueAt(double age) const
{
    if (!curve || isOver(age))
        return {};
    if (!isLooping())
        return magnitude * evaluateRotator(*curve, age / duration);
    const double length = curve->timeRange().length();
    return magnitude * evaluateRotator(*curve, length > 0 ? std::fmod(age, length) : 0);
}

ShakeManager::ShakeManager()
{
    constexpr std::size_t initialSlots = 16;
    m_live.reserve(initialSlots);
}

void ShakeManager::start(const ControlShake &shake)
{
    if (!shake.curve)
        return;
    if (!shake.isLooping())
        m_live.push_back({shake});
    else if (!m_looping || m_looping->shake.curve != shake.curve)
        m_looping = LiveShake{shake};
}

void ShakeManager::stopLooping()
{
    m_looping.reset();
}

Rotator ShakeManager::advance(double seconds)
{
    Rotator sum;
    const auto play = [&](LiveShake &live) {
        live.age += seconds;
        sum = sum + live.shake.valueAt(live.age);
    };
    for (LiveShake &live : m_live)
        play(live);
    if (m_looping)
        play(*m_looping);
    std::erase_if(m_live, [](const LiveShake &live) { return live.shake.isOver(live.age); });

    const Rotator change = sum - m_offset;
    m_offset = sum;
    return change;
}

} // namespace dryfire

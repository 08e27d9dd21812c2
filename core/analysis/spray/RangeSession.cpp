#include "core/analysis/spray/RangeSession.h"

namespace dryfire {

void RangeSession::look(const Rotator &turn)
{
    const auto unscaled = [](double angle, double scale) { return scale != 0 ? angle / scale : 0; };
    m_disturbance.notePull({unscaled(turn.pitch, m_inputScale.pitch), unscaled(turn.yaw, m_inputScale.yaw)});
    m_aim = {std::clamp(m_aim.pitch + turn.pitch, -89.0, 89.0), m_aim.yaw + turn.yaw};
}

void RangeSession::setTrigger(bool isHeld)
{
    m_isPressPending = m_isPressPending || (isHeld && !m_isHeld);
    m_isHeld = isHeld;
}

void RangeSession::takeHit(const Project &project, AssetId punch)
{
    const ControlShake shake = punchShakeOf(project, punch, HitSeverity::Normal);
    m_disturbance.shakes.start(shake);
    if (shake.curve)
        keepAlive(project, shake.duration);
}

void RangeSession::reload()
{
    m_fired = 0;
    m_holes.clear();
}

void RangeSession::tick(const Project &project, const Weapon &weapon, const Layers &layers, double seconds)
{
    if (std::exchange(m_weapon, weapon.id) != weapon.id) {
        m_recoil = RecoilState(std::uint32_t(weapon.seed));
        reload();
    }
    followSway(project, swayShakeOf(project, layers.sway ? weapon.sway : AssetId::None));
    m_clock += seconds;
    m_inputScale = inputScaleOf(project);
    const Rotator change = m_disturbance.advance(seconds) * m_inputScale;
    m_aim = {m_aim.pitch + change.pitch, m_aim.yaw + change.yaw};
    m_roll += change.roll;
    std::erase_if(m_projects, [&](const auto &kept) { return kept.second < m_clock; });

    if (m_isPressPending && m_nextShot < m_clock) {
        m_nextShot = m_clock;
        m_inBurst = 0;
    }
    if (m_isPressPending && m_fired >= weapon.magazine)
        reload();
    while ((m_isHeld || m_isPressPending) && m_fired < weapon.magazine && m_nextShot <= m_clock + timeTolerance) {
        m_isPressPending = false;
        m_holes.push_back(m_aim);
        if (m_holes.size() > mostHoles)
            m_holes.pop_front();
        RecoilData data = recoilDataOf(project, weapon);
        data.random = layers.randomness ? data.random : RandomRange();
        data.kick = layers.kicks ? data.kick : nullptr;
        m_disturbance.start(m_recoil.fire(data, m_clock));
        if (data.kick)
            keepAlive(project,
                      data.recovery ? std::max(weapon.recoil.kickDuration, timeTolerance) : weapon.recoil.kickDuration);
        ++m_fired;
        const std::vector<double> &times = weapon.shotTimes;
        ++m_inBurst;
        m_nextShot += m_inBurst < times.size() ? times[m_inBurst] - times[m_inBurst - 1] : weapon.shotInterval();
    }
}

void RangeSession::followSway(const Project &project, const ControlShake &sway)
{
    if (sway.curve == m_sway.curve && sway.magnitude == m_sway.magnitude)
        return;
    m_sway = sway;
    m_disturbance.shakes.stopLooping();
    m_disturbance.shakes.start(sway);
    m_loopingProject = project;
}

void RangeSession::keepAlive(const Project &project, double seconds)
{
    if (seconds <= 0)
        m_loopingProject = project;
    else
        m_projects.emplace_back(project, m_clock + seconds + 1);
}

} // namespace dryfire

#include "core/analysis/spray/RangeSession.h"

#include "core/analysis/spray/RecoilModel.h"

#include <iterator>

namespace dryfire {

void RangeSession::look(const Rotator &turn)
{
    // A pull that counts as recovery lessens the recoil that is left, and must not move the aim a second time.
    const Rotator before = m_loop.aim(m_inputScale);
    m_loop.notePull(dividedBy(turn, m_inputScale));
    m_disturbance = m_disturbance + m_loop.aim(m_inputScale) - before;
    m_aim = {std::clamp(m_aim.pitch + turn.pitch, -89.0, 89.0), m_aim.yaw + turn.yaw};
}

void RangeSession::setTrigger(bool isHeld)
{
    if (isHeld && !m_isHeld && m_trigger == Trigger::Served)
        m_trigger = Trigger::Pressed;
    m_isHeld = isHeld;
}

void RangeSession::takeHit(const Project &project, AssetId punch)
{
    const ControlShake shake = punchShakeOf(project, punch, HitSeverity::Normal);
    if (shake.curve) {
        m_loop.startShake(shake);
        keepAlive(project, shake.duration);
    }
}

void RangeSession::reload()
{
    m_fired = 0;
    m_holes.clear();
    m_targets.clearScores();
}

void RangeSession::setTargets(const std::vector<double> &distances)
{
    m_targets = RangeTargets(distances);
    reload();
}

void RangeSession::tick(const Project &project, const Weapon &weapon, const Layers &layers, double seconds)
{
    if (std::exchange(m_weapon, weapon.id) != weapon.id)
        reload();
    followSway(project, swayShakeOf(project, layers.sway ? weapon.sway : AssetId::None));
    if (!dependsOnFrameRate(project, weapon)) {
        playFrame(project, weapon, layers, seconds);
        return;
    }
    constexpr double frame = 1 / usualFrameRate;
    m_unplayed += seconds;
    while (m_unplayed >= frame - timeTolerance) {
        playFrame(project, weapon, layers, frame);
        m_unplayed -= frame;
    }
}

void RangeSession::playFrame(const Project &project, const Weapon &weapon, const Layers &layers, double seconds)
{
    m_clock += seconds;
    m_inputScale = inputScaleOf(project);
    m_loop.advanceTo(m_clock);
    const Rotator disturbance = m_loop.aim(m_inputScale);
    const Rotator change = disturbance - std::exchange(m_disturbance, disturbance);
    m_aim = {m_aim.pitch + change.pitch, m_aim.yaw + change.yaw};
    m_roll += change.roll;
    std::erase_if(m_projects, [&](const auto &kept) { return kept.second < m_clock; });

    if (m_trigger == Trigger::Pressed)
        startFiring(weapon);
    while (wantsShot(weapon) && m_nextShot <= m_clock + timeTolerance) {
        if (m_fired >= weapon.magazine) {
            m_fired = 0;
            m_loop.restart(weapon.id);
        }
        m_trigger = Trigger::Served;
        Shot shot = m_loop.fire(project, weapon, layers, m_stance);
        shot.aim = m_aim;
        shot.time = m_nextShot;
        std::ranges::copy(m_targets.shoot(project, weapon, m_stance, shot), std::back_inserter(m_holes));
        while (m_holes.size() > mostHoles)
            m_holes.pop_front();

        const ControlShake &shake = shot.kick.shake;
        if (shot.kick.curve)
            m_curveProject = project;
        else if (shake.curve)
            keepAlive(project, shot.kick.recovery ? std::max(shake.duration, timeTolerance) : shake.duration);
        ++m_fired;
        const bool reloads = m_fired >= weapon.magazine && weapon.reloadTime > 0;
        m_nextShot += reloads ? weapon.reloadTime + weapon.fireDelay : pauseAfterShot(weapon, m_inBurst);
        m_inBurst = reloads ? 0 : m_inBurst + 1;
    }
}

void RangeSession::startFiring(const Weapon &weapon)
{
    m_trigger = Trigger::Waiting;
    // A click in the middle of a fight, as a semi-automatic weapon needs them, pays no fire delay again.
    const bool isTapping =
        weapon.fireMode == FireMode::Semi && m_fired > 0 && m_clock - m_nextShot < weapon.recoil.resetTime;
    if (m_nextShot < m_clock) {
        m_nextShot = m_clock + (isTapping ? 0 : weapon.fireDelay);
        m_inBurst = 0;
    }
    if (m_fired >= weapon.magazine && weapon.reloadTime == 0)
        reload();
    // Tapping at a target carries on with its score, and only a kill ends it.
    m_targets.allowNewAttempt();
}

bool RangeSession::wantsShot(const Weapon &weapon) const
{
    const bool isInBurst = weapon.burstShots > 0 && m_inBurst % std::size_t(weapon.burstShots) != 0;
    return (m_fired < weapon.magazine || weapon.reloadTime > 0)
        && (m_trigger == Trigger::Waiting || (weapon.fireMode == FireMode::Auto ? m_isHeld : isInBurst));
}

void RangeSession::followSway(const Project &project, const ControlShake &sway)
{
    if (sway.curve == m_sway.curve && sway.magnitude == m_sway.magnitude)
        return;
    m_sway = sway;
    m_loop.startShake(swayShakeOf(project, AssetId::None));
    m_loop.startShake(sway);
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

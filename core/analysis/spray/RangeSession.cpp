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
    m_isPressPending = m_isPressPending || (isHeld && !m_isHeld);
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

    if (m_isPressPending && m_nextShot < m_clock) {
        m_nextShot = m_clock;
        m_inBurst = 0;
    }
    if (m_isPressPending && m_fired >= weapon.magazine)
        reload();
    // Tapping at a target carries on with its score, and only a kill ends it.
    if (m_isPressPending)
        m_targets.allowNewAttempt();
    while ((m_isHeld || m_isPressPending) && m_fired < weapon.magazine && m_nextShot <= m_clock + timeTolerance) {
        m_isPressPending = false;
        Shot shot = m_loop.fire(project, weapon, layers, m_stance);
        shot.aim = m_aim;
        std::ranges::copy(m_targets.shoot(pelletsOfShot(weapon, shot), damageDataOf(project, weapon),
                                          settingsOf(project).health, m_nextShot),
                          std::back_inserter(m_holes));
        while (m_holes.size() > mostHoles)
            m_holes.pop_front();

        const ControlShake &shake = shot.kick.shake;
        if (shot.kick.curve)
            m_curveProject = project;
        else if (shake.curve)
            keepAlive(project, shot.kick.recovery ? std::max(shake.duration, timeTolerance) : shake.duration);
        ++m_fired;
        m_nextShot += pauseAfterShot(weapon, m_inBurst++);
    }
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

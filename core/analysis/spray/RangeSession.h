#pragma once

#include "core/analysis/spray/RangeTargets.h"

#include <deque>

namespace dryfire {

/// A player at a firing range, run tick by tick as a game would. The project may change between ticks.
class RangeSession
{
public:
    static constexpr std::size_t mostHoles = 400;

    /// Turns the player's view by these degrees.
    void look(const Rotator &turn);
    /// A press fires at least one shot, however soon it is let go.
    void setTrigger(bool isHeld);
    void takeHit(const Project &project, AssetId punch);
    /// Reloads the weapon, and clears the holes and the scores.
    void reload();
    /// Takes distances in centimetres, and reloads.
    void setTargets(const std::vector<double> &distances);
    void setStance(const Stance &stance) { m_stance = stance; }
    /// A tick is one frame, except that recoil which depends on the frame rate is played at the usual rate.
    void tick(const Project &project, const Weapon &weapon, const Layers &layers, double seconds);

    /// Its roll is always 0.
    const Rotator &aim() const { return m_aim; }
    double weaponRoll() const { return m_roll; }
    const std::deque<RangeHole> &holes() const { return m_holes; }
    const std::vector<RangeTarget> &targets() const { return m_targets.all(); }
    int fired() const { return m_fired; }

private:
    /// What has become of the latest press: it is new, it waits for its first shot, or it has had that.
    enum class Trigger { Pressed, Waiting, Served };

    void startFiring(const Weapon &weapon);
    bool wantsShot(const Weapon &weapon) const;
    void playFrame(const Project &project, const Weapon &weapon, const Layers &layers, double seconds);
    void followSway(const Project &project, const ControlShake &sway);
    void keepAlive(const Project &project, double seconds);

    FiringLoop m_loop;
    /// What the loop had added to the aim at the last frame.
    Rotator m_disturbance;
    Stance m_stance;
    AssetId m_weapon = AssetId::None;
    Rotator m_aim;
    Rotator m_inputScale{1, 1, 1};
    double m_roll = 0;
    double m_clock = 0;
    /// The seconds that have passed and do not yet fill a frame.
    double m_unplayed = 0;
    double m_nextShot = 0;
    bool m_isHeld = false;
    Trigger m_trigger = Trigger::Served;
    int m_fired = 0;
    std::size_t m_inBurst = 0;
    std::deque<RangeHole> m_holes;
    RangeTargets m_targets;
    ControlShake m_sway;
    /// Shakes point into the project that they were started from, so each is kept until its time.
    std::vector<std::pair<Project, double>> m_projects;
    Project m_loopingProject;
    Project m_curveProject;
};

} // namespace dryfire

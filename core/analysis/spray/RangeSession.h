#pragma once

#include "core/analysis/spray/Spray.h"

#include <deque>

namespace dryfire {

/// A player at a firing range, run tick by tick as a game would. The project may change between ticks.
class RangeSession
{
public:
    static constexpr std::size_t mostHoles = 400;

    /// In degrees.
    void look(const Rotator &turn);
    /// A press fires at least one shot, however soon it is let go.
    void setTrigger(bool isHeld);
    void takeHit(const Project &project, AssetId punch);
    /// Also clears the wall.
    void reload();
    void tick(const Project &project, const Weapon &weapon, const Layers &layers, double seconds);

    /// Its roll is always 0.
    const Rotator &aim() const { return m_aim; }
    double weaponRoll() const { return m_roll; }
    const std::deque<Rotator> &holes() const { return m_holes; }
    int fired() const { return m_fired; }

private:
    void followSway(const Project &project, const ControlShake &sway);
    void keepAlive(const Project &project, double seconds);

    AimDisturbance m_disturbance;
    RecoilState m_recoil;
    AssetId m_weapon = AssetId::None;
    Rotator m_aim;
    Rotator m_inputScale{1, 1, 1};
    double m_roll = 0;
    double m_clock = 0;
    double m_nextShot = 0;
    bool m_isHeld = false;
    bool m_isPressPending = false;
    int m_fired = 0;
    std::size_t m_inBurst = 0;
    std::deque<Rotator> m_holes;
    ControlShake m_sway;
    /// Shakes point into the project that they were started from, so each is kept until its time.
    std::vector<std::pair<Project, double>> m_projects;
    Project m_loopingProject;
};

} // namespace dryfire

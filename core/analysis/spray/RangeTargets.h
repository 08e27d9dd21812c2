#pragma once

#include "core/analysis/spray/FigureHits.h"

namespace dryfire {

/// A figure on the firing range, with what has been scored on it since it last stood up.
struct RangeTarget
{
    /// The distance from the shooter, in centimetres.
    double distance = 0;
    /// The direction of its lane, in degrees to the right.
    double yaw = 0;

    /// The pellets that went down its lane, and those of them that hit.
    int pellets = 0;
    int hits = 0;
    int headHits = 0;
    double damage = 0;
    double firstShotTime = 0;
    std::optional<double> timeToKill = {};
};

struct RangeHole
{
    Rotator aim;
    /// The index of the target in whose lane it is, and where it is in that target's plane.
    std::size_t target = 0;
    WallPoint point = {};
    HitZone zone = HitZone::None;
};

/// The targets stand side by side, each in a lane of its own, and the middle one is straight ahead.
class RangeTargets
{
public:
    /// The angle between neighbouring targets, in degrees.
    static constexpr double laneWidth = 16;
    static constexpr std::size_t mostTargets = 7;

    /// It takes at least one distance.
    explicit RangeTargets(const std::vector<double> &distances = {1000, 2000, 4000});

    /// Scores all pellets of one shot. The times to kill are those of Balance, from the decision to fire.
    std::vector<RangeHole> shoot(const Project &project, const Weapon &weapon, const Stance &stance, const Shot &shot);
    /// Lets the next shot at a target that has been killed begin a new score.
    void allowNewAttempt() { m_isNewAttempt.assign(m_targets.size(), true); }
    void clearScores();

    const std::vector<RangeTarget> &all() const { return m_targets; }

private:
    std::vector<RangeTarget> m_targets;
    std::vector<bool> m_isNewAttempt;
};

} // namespace dryfire

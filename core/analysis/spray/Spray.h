#pragma once

#include "core/analysis/spray/FiringLoop.h"

#include <optional>
#include <vector>

namespace dryfire {

/// A hit comes from the front and a little to the side unless more is said, so that both pitch and yaw show.
constexpr HitDirection usualHitDirection{.forward = 1, .right = 0.5};

struct DueHit
{
    double time = 0;
    AssetId punch = AssetId::None;
    HitSeverity severity = HitSeverity::Normal;
    HitDirection direction = usualHitDirection;
    /// The index of the script's step that asks for it, and the seconds by which repeating that step has delayed it.
    std::size_t step = 0;
    double repeatDelay = 0;
};

/// When the trigger asks for shots, and what else happens meanwhile.
struct FiringPlan
{
    /// The time at which each shot is due, in seconds. The times start at 0 and never fall.
    std::vector<double> dueTimes;
    /// Without one, time is continuous, unless the recoil is added frame by frame.
    std::optional<double> frameRate = {};
    std::optional<Hitch> hitch = {};
    /// The weapon of each shot, where there are swaps.
    std::vector<AssetId> weapons = {};
    std::vector<DueHit> hits = {};
    Layers layers = {};
    Stance stance = {};
};

std::vector<double> steadyFire(int shots, double roundsPerMinute);
/// The seconds from a shot of a held trigger to the next. Shots count from 0.
double pauseAfterShot(const WeaponData &weapon, std::size_t shot);
/// The weapon's own times as far as it has any, and then its fire rate and its bursts.
std::vector<double> shotTimesOf(const WeaponData &weapon, int shots);

/// It is 0 for fewer than two shots.
double longestPauseIn(const std::vector<double> &times);

/// These point into the project.
ControlShake swayShakeOf(const Project &project, AssetId sway);
ControlShake punchShakeOf(const Project &project, AssetId punch, HitSeverity severity,
                          HitDirection direction = usualHitDirection);

/// A sway or an aim punch. A looping one without a curve stops the sway.
struct TimedShake
{
    double time = 0;
    ControlShake shake;
};

/// A burst as the game would play it.
struct Spray
{
    /// Keeps alive the curves that the shakes point to.
    Project project;
    Rotator inputScale;
    std::vector<Shot> shots;
    /// The shakes are in the order of their times.
    std::vector<TimedShake> shakes;
    Frames frames;

    /// The seconds until the last kick or punch is over, or a sway alone has gone round once.
    double endTime() const;
    /// What one shot's kick adds to the aim at a time, in degrees, before any recovery.
    Rotator kickAt(std::size_t shot, double time) const;
    /// The aim in degrees at `count` (2 or more) evenly spaced times, the first and last at the ends of the range.
    std::vector<Rotator> sampleAim(TimeRange range, int count) const;
    Rotator aimAt(double time) const;
    std::vector<double> times() const;
    std::vector<Rotator> holes() const;
    /// Where the pellets of a shot go, in degrees, with the seed of its weapon.
    std::vector<Rotator> pelletsOf(std::size_t shot) const;
};

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan);
/// The whole magazine, without randomness or sway.
Spray fireMagazine(const Project &project, const Weapon &weapon);
/// One sway or punch, and no shots.
Spray playShake(const Project &project, const ControlShake &shake);

} // namespace dryfire

#pragma once

#include "core/mechanics/AimDisturbance.h"
#include "core/model/RecoilAssets.h"

#include <optional>
#include <vector>

namespace dryfire {

/// A stretch in which the game draws no frame.
struct Hitch
{
    double start = 0;
    double duration = 0;
};

struct DueHit
{
    double time = 0;
    AssetId punch = AssetId::None;
    HitSeverity severity = HitSeverity::Normal;
};

/// Which of the things that move the aim are played.
struct Layers
{
    bool kicks = true;
    bool randomness = false;
    bool sway = false;
    bool punch = true;

    bool operator==(const Layers &) const = default;
};

/// When the trigger asks for shots, and what else happens meanwhile.
struct FiringPlan
{
    /// Seconds, from 0 up and never falling.
    std::vector<double> dueTimes;
    /// Without one, time is continuous.
    std::optional<double> frameRate = {};
    std::optional<Hitch> hitch = {};
    /// The weapon of each shot, where there are swaps.
    std::vector<AssetId> weapons = {};
    std::vector<DueHit> hits = {};
    Layers layers = {};
};

std::vector<double> steadyFire(int shots, double roundsPerMinute);
/// The weapon's own times as far as it has any, and then its fire rate.
std::vector<double> shotTimesOf(const WeaponData &weapon, int shots);

/// These point into the project.
const VectorCurve *curveOf(const Project &project, AssetId id);
RecoilData recoilDataOf(const Project &project, const WeaponData &weapon);
ControlShake swayShakeOf(const Project &project, AssetId sway);
/// From the front and a little to the side, so that both pitch and yaw show.
ControlShake punchShakeOf(const Project &project, AssetId punch, HitSeverity severity);

struct Shot
{
    double time = 0;
    /// Where the bullet left, before its own kick. The roll is the weapon mesh's and does not move the bullet.
    Rotator aim;
    Kick kick;
    AssetId weapon = AssetId::None;
    /// The weapon has fired before, and a pause has sent its pattern back to the start.
    bool restarts = false;
};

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
    /// In the order of their times.
    std::vector<TimedShake> shakes;

    /// Seconds until the last kick or punch is over, or a sway alone has gone round once.
    double endTime() const;
    /// What one shot's kick adds to the aim at a time, in degrees, before any recovery.
    Rotator kickAt(std::size_t shot, double time) const;
    /// The aim in degrees at `count` (2 or more) evenly spaced times, the first and last at the ends of the range.
    std::vector<Rotator> sampleAim(TimeRange range, int count) const;
    Rotator aimAt(double time) const;
    std::vector<Rotator> holes() const;
};

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan);
/// The whole magazine, without randomness or sway.
Spray fireMagazine(const Project &project, const Weapon &weapon);
/// One sway or punch, and no shots.
Spray playShake(const Project &project, const ControlShake &shake);

} // namespace dryfire

#pragma once

#include "core/model/Project.h"
#include "core/model/RecoilAssets.h"

#include <optional>

namespace dryfire {

/// When the trigger asks for shots.
struct FiringPlan
{
    /// Seconds, from 0 up and never falling.
    std::vector<double> dueTimes;
    /// Without one, time is continuous.
    std::optional<double> frameRate;
};

std::vector<double> steadyFire(int shots, double roundsPerMinute);

struct Shot
{
    double time = 0;
    /// Where the bullet left, before its own kick. The roll is the weapon mesh's and does not move the bullet.
    Rotator aim;
    Kick kick;
};

/// A burst as the game would play it.
struct Spray
{
    /// Keeps alive the curves that the shots' shakes point to.
    Project project;
    Rotator inputScale;
    std::vector<Shot> shots;

    /// Seconds until the last kick is over.
    double endTime() const;
    /// What one shot's kick adds to the aim at a time, in degrees.
    Rotator kickAt(std::size_t shot, double time) const;
    /// The aim in degrees at `count` (2 or more) evenly spaced times, the first and last at the ends of the range.
    std::vector<Rotator> sampleAim(TimeRange range, int count) const;
    Rotator aimAt(double time) const;
};

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan);
/// The whole magazine at the weapon's fire rate.
Spray fireMagazine(const Project &project, const Weapon &weapon);
/// One shot at time 0 whose kick is the punch.
Spray takeHit(const Project &project, const AimPunch &punch, HitDirection direction, HitSeverity severity);

} // namespace dryfire

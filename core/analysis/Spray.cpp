#include "core/analysis/Spray.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

const VectorCurve *curveOf(const Project &project, AssetId id)
{
    const auto *asset = project.find<CurveAsset>(id);
    return asset ? &asset->curve : nullptr;
}

double firstFrameFrom(double time, std::optional<double> frameRate)
{
    return frameRate ? std::max(0.0, std::ceil((time - timeTolerance) * *frameRate)) / *frameRate : time;
}

} // namespace

std::vector<double> steadyFire(int shots, double roundsPerMinute)
{
    std::vector<double> times(std::size_t(std::max(shots, 0)));
    for (std::size_t shot = 0; shot < times.size(); ++shot)
        times[shot] = double(shot) * 60 / roundsPerMinute;
    return times;
}

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan)
{
    Spray spray{project, inputScaleOf(project), {}};
    const RecoilData data{curveOf(project, weapon.pattern), curveOf(project, weapon.kick), weapon.recoil};

    // The changes that the manager hands out add up to its sum, so the frames between shots need not be played.
    ShakeManager shakes;
    RecoilState state;
    double now = 0;
    for (const double due : plan.dueTimes) {
        const double time = firstFrameFrom(due, plan.frameRate);
        if (time > now)
            shakes.advance(time - now);
        now = time;
        const Kick kick = state.fire(data, time);
        // Adding zero turns the -0 of a negative input scale into 0.
        spray.shots.push_back({time, shakes.offset() * spray.inputScale + Rotator{}, kick});
        shakes.start(kick.shake);
    }
    return spray;
}

Spray fireMagazine(const Project &project, const Weapon &weapon)
{
    return fireWeapon(project, weapon, {steadyFire(weapon.magazine, weapon.fireRate), {}});
}

Spray takeHit(const Project &project, const AimPunch &punch, HitDirection direction, HitSeverity severity)
{
    const Shot hit{.kick = {.shake = aimPunchShake(curveOf(project, punch.curve), punch.punch, direction, severity)}};
    return {project, inputScaleOf(project), {hit}};
}

double Spray::endTime() const
{
    return shots.empty() ? 0 : shots.back().time + std::max(shots.back().kick.shake.duration, 0.0);
}

Rotator Spray::kickAt(std::size_t shot, double time) const
{
    const ControlShake &shake = shots[shot].kick.shake;
    const double age = time - shots[shot].time;
    // A looping kick is started by the first shot, and later shots change nothing.
    return age <= 0 || (shake.isLooping() && shot > 0) ? Rotator{} : shake.valueAt(age) * inputScale;
}

std::vector<Rotator> Spray::sampleAim(TimeRange range, int count) const
{
    std::vector<Rotator> samples;
    ShakeManager shakes;
    double now = 0;
    auto next = shots.begin();
    for (int i = 0; i < count; ++i) {
        const double time = range.begin + range.length() * i / (count - 1);
        for (; next != shots.end() && next->time < time; ++next) {
            shakes.advance(next->time - now);
            now = next->time;
            shakes.start(next->kick.shake);
        }
        shakes.advance(time - now);
        now = time;
        samples.push_back(shakes.offset() * inputScale);
    }
    return samples;
}

Rotator Spray::aimAt(double time) const
{
    return sampleAim({time, time}, 2).front();
}

} // namespace dryfire

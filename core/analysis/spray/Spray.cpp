#include "core/analysis/spray/Spray.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace dryfire {

namespace {

double firstFrameFrom(double time, const FiringPlan &plan)
{
    const auto onFrame = [&](double due) {
        return plan.frameRate ? std::max(0.0, std::ceil((due - timeTolerance) * *plan.frameRate)) / *plan.frameRate
                              : due;
    };
    const double frame = onFrame(time);
    return plan.hitch && frame > plan.hitch->start + timeTolerance
        ? std::max(frame, onFrame(plan.hitch->start + plan.hitch->duration))
        : frame;
}

/// Goes forward through a spray. The changes that the mechanics hand out add up to their sum, so the frames in
/// between need not be played.
class SprayPlayer
{
public:
    explicit SprayPlayer(const Spray &spray)
        : m_spray(spray)
    {
    }

    /// Before whatever starts at that time.
    Rotator aimAt(double time)
    {
        while (true) {
            const double shotTime = m_shot < m_spray.shots.size() ? m_spray.shots[m_shot].time : time;
            const double shakeTime = m_shake < m_spray.shakes.size() ? m_spray.shakes[m_shake].time : time;
            if (const double next = std::min({shotTime, shakeTime, time}); next > m_now)
                m_aim.advance(next - std::exchange(m_now, next));
            if (std::min(shotTime, shakeTime) >= time)
                break;
            if (shakeTime <= shotTime)
                startShake(m_spray.shakes[m_shake++].shake);
            else
                m_aim.start(m_spray.shots[m_shot++].kick);
        }
        // Adding zero turns the -0 of a negative input scale into 0.
        return m_aim.offset() * m_spray.inputScale + Rotator{};
    }

private:
    void startShake(const ControlShake &shake)
    {
        if (!shake.curve && shake.isLooping())
            m_aim.shakes.stopLooping();
        m_aim.shakes.start(shake);
    }

    const Spray &m_spray;
    AimDisturbance m_aim;
    double m_now = 0;
    std::size_t m_shot = 0;
    std::size_t m_shake = 0;
};

} // namespace

std::vector<double> steadyFire(int shots, double roundsPerMinute)
{
    std::vector<double> times(std::size_t(std::max(shots, 0)));
    for (std::size_t shot = 0; shot < times.size(); ++shot)
        times[shot] = double(shot) * 60 / roundsPerMinute;
    return times;
}

std::vector<double> shotTimesOf(const WeaponData &weapon, int shots)
{
    if (weapon.shotTimes.empty())
        return steadyFire(shots, weapon.fireRate);
    std::vector<double> times = weapon.shotTimes;
    while (std::ssize(times) < shots)
        times.push_back(times.back() + weapon.shotInterval());
    times.resize(std::size_t(shots));
    return times;
}

const VectorCurve *curveOf(const Project &project, AssetId id)
{
    const auto *asset = project.find<CurveAsset>(id);
    return asset ? &asset->curve : nullptr;
}

RecoilData recoilDataOf(const Project &project, const WeaponData &weapon)
{
    return {curveOf(project, weapon.pattern),
            curveOf(project, weapon.kick),
            weapon.recoil,
            weapon.model == RecoilModel::KickAndRecover ? std::optional(weapon.recovery) : std::nullopt,
            weapon.random,
            curveOf(project, weapon.randomScale)};
}

ControlShake swayShakeOf(const Project &project, AssetId sway)
{
    const auto *asset = project.find<Sway>(sway);
    return asset ? ControlShake{curveOf(project, asset->curve), 0, asset->magnitude} : ControlShake();
}

ControlShake punchShakeOf(const Project &project, AssetId punch, HitSeverity severity)
{
    const auto *asset = project.find<AimPunch>(punch);
    return asset ? aimPunchShake(curveOf(project, asset->curve), asset->punch, {.forward = 1, .right = 0.5}, severity)
                 : ControlShake();
}

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan)
{
    Spray spray{project, inputScaleOf(project)};
    std::map<AssetId, RecoilState> states;
    for (std::size_t index = 0; index < plan.dueTimes.size(); ++index) {
        const Weapon &held = plan.weapons.empty() || plan.weapons[index] == weapon.id
            ? weapon
            : *project.find<Weapon>(plan.weapons[index]);
        RecoilData data = recoilDataOf(project, held);
        if (!plan.layers.randomness)
            data.random = {};
        if (!plan.layers.kicks)
            data.kick = nullptr;
        const double time = firstFrameFrom(plan.dueTimes[index], plan);
        if (plan.layers.sway && (index == 0 ? held.sway != AssetId::None : spray.shots.back().weapon != held.id))
            spray.shakes.push_back({index == 0 ? 0 : time, swayShakeOf(project, held.sway)});
        const auto [state, isFirst] = states.try_emplace(held.id, std::uint32_t(held.seed));
        const Kick kick = state->second.fire(data, time);
        spray.shots.push_back({time, {}, kick, held.id, !isFirst && kick.index == 0});
    }
    for (const DueHit &hit : plan.hits) {
        if (const ControlShake punch = punchShakeOf(project, hit.punch, hit.severity); punch.curve && plan.layers.punch)
            spray.shakes.push_back({firstFrameFrom(hit.time, plan), punch});
    }
    std::ranges::stable_sort(spray.shakes, {}, &TimedShake::time);
    SprayPlayer player(spray);
    for (Shot &shot : spray.shots)
        shot.aim = player.aimAt(shot.time);
    return spray;
}

Spray fireMagazine(const Project &project, const Weapon &weapon)
{
    return fireWeapon(project, weapon, {shotTimesOf(weapon, weapon.magazine)});
}

Spray playShake(const Project &project, const ControlShake &shake)
{
    return {project, inputScaleOf(project), {}, {{0, shake}}};
}

double Spray::endTime() const
{
    double end = 0;
    if (!shots.empty()) {
        const Kick &last = shots.back().kick;
        // By then 2% of the recoil is left.
        constexpr double timeConstants = 4;
        const double recovering = last.recovery ? last.recovery->delay
                + timeConstants / std::max(1.0, std::min(last.recovery->pitchSpeed, last.recovery->yawSpeed))
                                                : 0;
        end = shots.back().time + std::max(last.shake.duration, 0.0) + recovering;
    }
    for (const auto &[time, shake] : shakes)
        end = std::max(end,
                       time
                           + (!shake.isLooping()                 ? shake.duration
                                  : shots.empty() && shake.curve ? shake.curve->timeRange().length()
                                                                 : 0));
    return end;
}

Rotator Spray::kickAt(std::size_t shot, double time) const
{
    const Kick &kick = shots[shot].kick;
    const double age = time - shots[shot].time;
    if (age > 0 && kick.recovery)
        return heldValue(kick.shake, age) * inputScale;
    // A looping kick is started by the first shot, and later shots change nothing.
    return age <= 0 || (kick.shake.isLooping() && shot > 0) ? Rotator{} : kick.shake.valueAt(age) * inputScale;
}

std::vector<Rotator> Spray::sampleAim(TimeRange range, int count) const
{
    std::vector<Rotator> samples;
    samples.reserve(std::size_t(count));
    SprayPlayer player(*this);
    for (int i = 0; i < count; ++i)
        samples.push_back(player.aimAt(range.begin + range.length() * i / (count - 1)));
    return samples;
}

Rotator Spray::aimAt(double time) const
{
    return SprayPlayer(*this).aimAt(time);
}

std::vector<Rotator> Spray::holes() const
{
    std::vector<Rotator> aims(shots.size());
    std::ranges::transform(shots, aims.begin(), &Shot::aim);
    return aims;
}

} // namespace dryfire

#include "core/analysis/spray/Spray.h"

#include "core/analysis/spray/RecoilModel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace dryfire {

namespace {

/// Goes forward through a spray that has been fired.
class SprayPlayer
{
public:
    explicit SprayPlayer(const Spray &spray)
        : m_spray(spray)
        , m_loop(spray.frames)
    {
    }

    /// Gives the aim before whatever starts at that time.
    Rotator aimAt(double time)
    {
        while (true) {
            const double shotTime = m_shot < m_spray.shots.size() ? m_spray.shots[m_shot].time : time;
            const double shakeTime = m_shake < m_spray.shakes.size() ? m_spray.shakes[m_shake].time : time;
            m_loop.advanceTo(std::min({shotTime, shakeTime, time}));
            if (std::min(shotTime, shakeTime) >= time)
                return m_loop.aim(m_spray.inputScale);
            if (shakeTime <= shotTime)
                m_loop.startShake(m_spray.shakes[m_shake++].shake);
            else
                m_loop.replay(m_spray.shots[m_shot++].kick);
        }
    }

private:
    const Spray &m_spray;
    FiringLoop m_loop;
    std::size_t m_shot = 0;
    std::size_t m_shake = 0;
};

const Weapon &weaponOfShot(const Project &project, const Weapon &first, const FiringPlan &plan, std::size_t shot)
{
    return *(plan.weapons.empty() || plan.weapons[shot] == first.id ? &first
                                                                    : project.find<Weapon>(plan.weapons[shot]));
}

Frames framesOf(const Project &project, const Weapon &weapon, const FiringPlan &plan)
{
    Frames frames{plan.frameRate, plan.hitch};
    for (std::size_t shot = 0; !frames.rate && shot < std::max<std::size_t>(plan.weapons.size(), 1); ++shot) {
        if (dependsOnFrameRate(project, weaponOfShot(project, weapon, plan, shot)))
            frames.rate = usualFrameRate;
    }
    return frames;
}

std::vector<TimedShake> shakesOf(const Project &project, const Weapon &weapon, const FiringPlan &plan,
                                 const Frames &frames)
{
    std::vector<TimedShake> shakes;
    for (std::size_t shot = 0; plan.layers.sway && shot < plan.dueTimes.size(); ++shot) {
        const Weapon &held = weaponOfShot(project, weapon, plan, shot);
        if (shot == 0 ? held.sway != AssetId::None : weaponOfShot(project, weapon, plan, shot - 1).id != held.id)
            shakes.push_back({shot == 0 ? 0 : frames.firstFrom(plan.dueTimes[shot]), swayShakeOf(project, held.sway)});
    }
    for (const DueHit &hit : plan.hits) {
        if (const ControlShake punch = punchShakeOf(project, hit.punch, hit.severity, hit.direction);
            punch.curve && plan.layers.punch)
            shakes.push_back({frames.firstFrom(hit.time), punch});
    }
    std::ranges::stable_sort(shakes, {}, &TimedShake::time);
    return shakes;
}

/// The seconds from a shot until it has stopped moving the aim, or nearly so.
double settlingTimeOf(const Kick &kick)
{
    // By then 2% of the recoil is left.
    const auto fading = [](double speed) { return 4 / std::max(1.0, speed); };
    if (kick.curve) {
        const CurveRecoilData &data = kick.curve->data;
        const CurveRecovery recovery = data.settings.recovery;
        return std::max(kick.curve->resetTime, 0.0)
            + (recovery == CurveRecovery::Exponential                  ? fading(data.settings.recoverySpeed)
                   : recovery == CurveRecovery::Curve && data.recovery ? std::max(data.recovery->timeRange().end, 0.0)
                                                                       : 0);
    }
    const std::optional<RecoverySettings> &recovery = kick.recovery;
    return std::max(kick.shake.duration, 0.0)
        + (recovery ? recovery->delay + fading(std::min(recovery->pitchSpeed, recovery->yawSpeed)) : 0);
}

} // namespace

std::vector<double> steadyFire(int shots, double roundsPerMinute)
{
    std::vector<double> times(std::size_t(std::max(shots, 0)));
    for (std::size_t shot = 0; shot < times.size(); ++shot)
        times[shot] = double(shot) * 60 / roundsPerMinute;
    return times;
}

double pauseAfterShot(const WeaponData &weapon, std::size_t shot)
{
    if (shot + 1 < weapon.shotTimes.size())
        return weapon.shotTimes[shot + 1] - weapon.shotTimes[shot];
    const bool endsBurst = weapon.burstShots > 0 && (shot + 1) % std::size_t(weapon.burstShots) == 0;
    return endsBurst ? weapon.burstPause : weapon.shotInterval();
}

std::vector<double> shotTimesOf(const WeaponData &weapon, int shots)
{
    if (weapon.shotTimes.empty() && weapon.burstShots == 0)
        return steadyFire(shots, weapon.fireRate);
    std::vector<double> times = weapon.shotTimes.empty() ? std::vector{0.0} : weapon.shotTimes;
    while (std::ssize(times) < shots)
        times.push_back(times.back() + pauseAfterShot(weapon, times.size() - 1));
    times.resize(std::size_t(shots));
    return times;
}

double longestPauseIn(const std::vector<double> &times)
{
    double longest = 0;
    for (std::size_t shot = 1; shot < times.size(); ++shot)
        longest = std::max(longest, times[shot] - times[shot - 1]);
    return longest;
}

ControlShake swayShakeOf(const Project &project, AssetId sway)
{
    const auto *asset = project.find<Sway>(sway);
    return asset ? ControlShake{curveOf(project, asset->curve), 0, asset->magnitude} : ControlShake();
}

ControlShake punchShakeOf(const Project &project, AssetId punch, HitSeverity severity, HitDirection direction)
{
    const auto *asset = project.find<AimPunch>(punch);
    return asset ? aimPunchShake(curveOf(project, asset->curve), asset->punch, direction, severity) : ControlShake();
}

Spray fireWeapon(const Project &project, const Weapon &weapon, const FiringPlan &plan)
{
    const Frames frames = framesOf(project, weapon, plan);
    Spray spray{project, inputScaleOf(project), {}, shakesOf(project, weapon, plan, frames), frames};
    FiringLoop loop(frames);
    auto shake = spray.shakes.begin();
    for (std::size_t index = 0; index < plan.dueTimes.size(); ++index) {
        const double time = frames.firstFrom(plan.dueTimes[index]);
        for (; shake != spray.shakes.end() && shake->time <= time; ++shake) {
            loop.advanceTo(shake->time);
            loop.startShake(shake->shake);
        }
        loop.advanceTo(time);
        spray.shots.push_back(loop.fire(project, weaponOfShot(project, weapon, plan, index), plan.layers, plan.stance));
    }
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
    double end = shots.empty() ? 0 : shots.back().time + settlingTimeOf(shots.back().kick);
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
    if (kick.curve) {
        // A curve has no kicks that overlap, so a shot's part is what happens between it and the next.
        CurveRecoil alone;
        alone.start(*kick.curve);
        const double end =
            std::min(age, shot + 1 < shots.size() ? shots[shot + 1].time - shots[shot].time : kick.curve->resetTime);
        const long steps =
            alone.countsFrames() ? long((end + timeTolerance) * frames.rate.value_or(usualFrameRate)) : 1;
        const double step = alone.countsFrames() ? 1 / frames.rate.value_or(usualFrameRate) : end;
        for (long played = 0; played < steps && end > 0; ++played)
            alone.advance(step);
        return age > 0 ? alone.offset() : Rotator();
    }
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

std::vector<double> Spray::times() const
{
    std::vector<double> all(shots.size());
    std::ranges::transform(shots, all.begin(), &Shot::time);
    return all;
}

std::vector<Rotator> Spray::holes() const
{
    std::vector<Rotator> aims(shots.size());
    std::ranges::transform(shots, aims.begin(), &Shot::aim);
    return aims;
}

std::vector<Rotator> Spray::pelletsOf(std::size_t shot) const
{
    const Shot &fired = shots[shot];
    const auto *weapon = project.find<Weapon>(fired.weapon);
    return weapon ? pelletsOfShot(*weapon, fired) : std::vector{fired.aim};
}

} // namespace dryfire

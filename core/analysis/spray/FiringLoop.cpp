#include "core/analysis/spray/FiringLoop.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/model/Limits.h"
#include "core/model/UnknownNumbers.h"

#include <cmath>
#include <utility>

namespace dryfire {

double Frames::firstFrom(double time) const
{
    const auto onFrame = [&](double due) {
        return rate ? std::max(0.0, std::ceil((due - timeTolerance) * *rate)) / *rate : due;
    };
    const double frame = onFrame(time);
    return hitch && frame > hitch->start + timeTolerance ? std::max(frame, onFrame(hitch->start + hitch->duration))
                                                         : frame;
}

RecoilData recoilDataOf(const Project &project, const WeaponData &weapon)
{
    RecoilData data = modelOf(weapon).recoilData(project, weapon);
    data.settings = weapon.recoil;
    data.random = weapon.randomRange();
    data.randomScale = weapon.model == RecoilModelId::Random ? nullptr : curveOf(project, weapon.randomScale);
    return data;
}

SpreadData spreadDataOf(const Project &project, const WeaponData &weapon)
{
    return {weapon.spread, curveOf(project, weapon.spreadAngle), curveOf(project, weapon.heatPerShot),
            curveOf(project, weapon.cooling)};
}

DamageData damageDataOf(const Project &project, const Weapon &weapon)
{
    DamageSettings damage = weapon.damage;
    if (isUnknown(weapon, "head_multiplier"))
        damage.headMultiplier = 1;
    if (isUnknown(weapon, "limb_multiplier"))
        damage.limbMultiplier = 1;
    if (isUnknown(weapon, "max_range"))
        damage.maxRange = limits::coordinate;
    return {damage, curveOf(project, weapon.falloff)};
}

std::vector<Rotator> pelletsOfShot(const WeaponData &weapon, const Shot &shot)
{
    std::vector<Rotator> pellets(std::size_t(weapon.spread.pellets), shot.aim);
    for (int pellet = 0; Rotator & aim : pellets)
        aim = aim + pelletOffset(weapon.spread, shot.spread, {std::uint32_t(weapon.seed), shot.number, pellet++});
    return pellets;
}

void FiringLoop::advanceTo(double time)
{
    while (m_frames.rate && m_aim.countsFrames()) {
        const double frame = m_frames.firstFrom(m_now + 2 * timeTolerance);
        if (frame > time + timeTolerance)
            return;
        m_aim.advance(frame - std::exchange(m_now, frame));
    }
    if (time > m_now)
        m_aim.advance(time - std::exchange(m_now, time));
}

Shot FiringLoop::fire(const Project &project, const Weapon &weapon, const Layers &layers, const Stance &stance)
{
    RecoilData data = recoilDataOf(project, weapon);
    data.strength = layers.kicks ? weapon.recoilStrength(stance) : 0;
    if (!layers.randomness)
        data.random = {};
    if (!layers.kicks)
        data.kick = nullptr;

    WeaponState &state =
        m_weapons.try_emplace(weapon.id, WeaponState{RecoilState(std::uint32_t(weapon.seed))}).first->second;
    Shot shot{.time = m_now,
              .aim = aim(inputScaleOf(project)),
              .kick = state.recoil.fire(data, m_now),
              .weapon = weapon.id,
              .number = state.fired++};
    shot.restarts = shot.number > 0 && shot.kick.index == 0;
    shot.spread = state.spread.fire(spreadDataOf(project, weapon), stance, m_now, shot.kick.index);
    m_aim.start(shot.kick);
    return shot;
}

void FiringLoop::startShake(const ControlShake &shake)
{
    if (!shake.curve && shake.isLooping())
        m_aim.shakes.stopLooping();
    m_aim.shakes.start(shake);
}

Rotator FiringLoop::aim(const Rotator &inputScale) const
{
    // Adding zero turns the -0 of a negative input scale into 0.
    return m_aim.offsetInDegrees(inputScale) + Rotator{};
}

} // namespace dryfire

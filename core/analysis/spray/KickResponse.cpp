#include "core/analysis/spray/KickResponse.h"

namespace dryfire {

std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon, const std::vector<double> &times)
{
    const ControlShake unit{curveOf(project, weapon.kick), weapon.recoil.kickDuration};
    const bool recovers = weapon.model == RecoilModel::KickAndRecover;
    const RecoverySettings &recovery = weapon.recovery;
    const Rotator scale = inputScaleOf(project);
    std::vector<KickEffect> effects;
    for (std::size_t shot = 1; shot < times.size(); ++shot) {
        double recovering = 0;
        for (std::size_t kick = shot; kick-- > 0;) {
            const double age = times[shot] - times[kick];
            recovering += std::max(0.0, times[kick + 1] - times[kick] - std::max(unit.duration, 0.0) - recovery.delay);
            const Rotator left{std::exp(-recovery.pitchSpeed * recovering), std::exp(-recovery.yawSpeed * recovering)};
            if (recovers ? std::max(left.pitch, left.yaw) < 1e-12 : unit.isOver(age) || unit.isLooping())
                break;
            if (age > 0)
                effects.push_back(
                    {int(shot), int(kick), (recovers ? heldValue(unit, age) * left : unit.valueAt(age)) * scale});
        }
    }
    return effects;
}

} // namespace dryfire

#include "core/analysis/spray/models/KeylessModel.h"

namespace dryfire {

namespace {

/// Each shot adds a draw between two ends. It is curve recoil without curves, and so has no keys to solve.
class RandomKickModel final : public KeylessModel
{
public:
    RandomKickModel()
        : KeylessModel("A random kick has no keys. Change its ends, or choose another recoil model.")
    {
    }

    RecoilData recoilData(const Project &project, const WeaponData &weapon) const override
    {
        const auto &[pitchMin, pitchMax, yawMin, yawMax] = weapon.randomKick;
        return {.curves = CurveRecoilData{nullptr, nullptr, curveOf(project, weapon.recoveryCurve),
                                          inDegrees(weapon).curves, inputScaleOf(project)},
                .constantKick = {(pitchMin + pitchMax) / 2, (yawMin + yawMax) / 2}};
    }

    std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon,
                                        const std::vector<double> &times) const override
    {
        return curveModel().kickEffects(project, inDegrees(weapon), times);
    }

private:
    static WeaponData inDegrees(WeaponData weapon)
    {
        weapon.curves.pitch.scale = weapon.curves.yaw.scale = 1;
        return weapon;
    }
};

} // namespace

const RecoilModel &randomKickModel()
{
    static const RandomKickModel model;
    return model;
}

} // namespace dryfire

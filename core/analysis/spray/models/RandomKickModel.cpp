#include "core/analysis/spray/models/Models.h"

namespace dryfire {

namespace {

/// Each shot adds a draw between two ends. It is curve recoil without curves, and so has no keys to solve.
class RandomKickModel final : public RecoilModel
{
public:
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

    std::vector<AssetId> sprayCurves(const WeaponData &) const override { return {}; }
    std::vector<CurveRead> readsOfHole(const Spray &, const WeaponData &, std::size_t) const override { return {}; }
    int shotsCovered(const Project &, const WeaponData &) const override { return 0; }
    std::string obstacleToSolving(const Project &, const WeaponData &, const std::vector<double> &) const override
    {
        return advice;
    }
    std::string writeKeys(Project &, AssetId, const SolveGoal &, SolveReport &) const override { return advice; }
    void adopt(Project &, AssetId) const override {}
    std::vector<Issue> warnings(const Project &, const Weapon &) const override { return {}; }
    std::vector<Issue> checks(const Project &, const Weapon &) const override { return {}; }

private:
    static WeaponData inDegrees(WeaponData weapon)
    {
        weapon.curves.pitch.scale = weapon.curves.yaw.scale = 1;
        return weapon;
    }

    static constexpr const char *advice =
        "A random kick has no keys. Change its ends, or choose another recoil model (model).";
};

} // namespace

const RecoilModel &randomKickModel()
{
    static const RandomKickModel model;
    return model;
}

} // namespace dryfire

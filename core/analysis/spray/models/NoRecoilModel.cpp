#include "core/analysis/spray/models/Models.h"

namespace dryfire {

namespace {

/// The aim stays where it is, as in the games that have only spread.
class NoRecoilModel final : public RecoilModel
{
public:
    RecoilData recoilData(const Project &, const WeaponData &) const override { return {}; }
    std::vector<AssetId> sprayCurves(const WeaponData &) const override { return {}; }
    std::vector<KickEffect> kickEffects(const Project &, const WeaponData &, const std::vector<double> &) const override
    {
        return {};
    }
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
    static constexpr const char *advice = "The weapon has no recoil. Choose a recoil model (model) first.";
};

} // namespace

const RecoilModel &noRecoilModel()
{
    static const NoRecoilModel model;
    return model;
}

} // namespace dryfire

#include "core/analysis/spray/models/KeylessModel.h"

namespace dryfire {

namespace {

/// The aim stays where it is, as in the games that have only spread.
class NoRecoilModel final : public KeylessModel
{
public:
    NoRecoilModel()
        : KeylessModel("The weapon has no recoil. Choose a recoil model first.")
    {
    }

    RecoilData recoilData(const Project &, const WeaponData &) const override { return {}; }
    std::vector<KickEffect> kickEffects(const Project &, const WeaponData &, const std::vector<double> &) const override
    {
        return {};
    }
};

} // namespace

const RecoilModel &noRecoilModel()
{
    static const NoRecoilModel model;
    return model;
}

} // namespace dryfire

#pragma once

#include "core/analysis/spray/RecoilModel.h"

namespace dryfire {

/// What the models have in common in which each shot starts a kick, with a magnitude that it reads from a pattern.
class PatternModel : public RecoilModel
{
public:
    RecoilData recoilData(const Project &project, const WeaponData &weapon) const override;
    std::vector<AssetId> sprayCurves(const WeaponData &weapon) const override { return {weapon.pattern}; }
    std::vector<CurveRead> readsOfHole(const Spray &spray, const WeaponData &weapon, std::size_t hole) const override;

    int shotsCovered(const Project &project, const WeaponData &weapon) const override;
    std::string obstacleToSolving(const Project &project, const WeaponData &weapon,
                                  const std::vector<double> &times) const override;
    std::string writeKeys(Project &project, AssetId id, const SolveGoal &goal, SolveReport &report) const override;
    void adopt(Project &project, AssetId weapon) const override;

    std::vector<Issue> warnings(const Project &project, const Weapon &weapon) const override;
    std::vector<Issue> checks(const Project &project, const Weapon &weapon) const override;

protected:
    /// Whether the curve still has pitch at its end, as the kick of kick and recover does.
    static bool isHeld(const VectorCurve &kick);
    virtual bool suits(const VectorCurve &kick) const = 0;
};

} // namespace dryfire

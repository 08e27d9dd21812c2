#pragma once

#include "core/analysis/spray/models/Models.h"

namespace dryfire {

/// A model that plays no curve, and so has nothing to solve or to check.
class KeylessModel : public RecoilModel
{
public:
    /// The advice is for whoever tries to move a hole.
    explicit KeylessModel(const char *advice)
        : m_advice(advice)
    {
    }

    std::vector<AssetId> sprayCurves(const WeaponData &) const final { return {}; }
    std::vector<CurveRead> readsOfHole(const Spray &, const WeaponData &, std::size_t) const final { return {}; }
    int shotsCovered(const Project &, const WeaponData &) const final { return 0; }
    std::string obstacleToSolving(const Project &, const WeaponData &, const std::vector<double> &) const final
    {
        return m_advice;
    }
    std::string writeKeys(Project &, AssetId, const SolveGoal &, SolveReport &) const final { return m_advice; }
    void adopt(Project &, AssetId) const final {}
    std::vector<Issue> warnings(const Project &, const Weapon &) const final { return {}; }
    std::vector<Issue> checks(const Project &, const Weapon &) const final { return {}; }

private:
    const char *m_advice;
};

} // namespace dryfire

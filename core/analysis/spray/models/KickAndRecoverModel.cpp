#include "core/analysis/spray/models/Models.h"
#include "core/analysis/spray/models/PatternModel.h"

#include <cmath>

namespace dryfire {

namespace {

/// Each kick rises by its curve and is held, and their total comes back after a delay.
class KickAndRecoverModel final : public PatternModel
{
public:
    RecoilData recoilData(const Project &project, const WeaponData &weapon) const override
    {
        RecoilData data = PatternModel::recoilData(project, weapon);
        data.recovery = weapon.recovery;
        return data;
    }

    std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon,
                                        const std::vector<double> &times) const override
    {
        const ControlShake unit{curveOf(project, weapon.kick), weapon.recoil.kickDuration};
        const RecoverySettings &recovery = weapon.recovery;
        const Rotator scale = inputScaleOf(project);
        std::vector<KickEffect> effects;
        for (std::size_t shot = 1; shot < times.size(); ++shot) {
            double recovering = 0;
            for (std::size_t kick = shot; kick-- > 0;) {
                recovering +=
                    std::max(0.0, times[kick + 1] - times[kick] - std::max(unit.duration, 0.0) - recovery.delay);
                const Rotator left{std::exp(-recovery.pitchSpeed * recovering),
                                   std::exp(-recovery.yawSpeed * recovering)};
                if (std::max(left.pitch, left.yaw) < 1e-12)
                    break;
                if (const double age = times[shot] - times[kick]; age > 0)
                    effects.push_back({int(shot), int(kick), heldValue(unit, age) * left * scale});
            }
        }
        return effects;
    }

    std::vector<Issue> warnings(const Project &project, const Weapon &weapon) const override
    {
        std::vector<Issue> issues = PatternModel::warnings(project, weapon);
        if (const VectorCurve *kick = curveOf(project, weapon.kick); kick && !suits(*kick))
            issues.push_back(
                {IssueCode::KickNotHeld, Severity::Warning, weapon.id,
                 "The kick curve returns to 0, so nothing is held. Right-click it and start from the rising shape."});
        return issues;
    }

protected:
    bool suits(const VectorCurve &kick) const override { return isHeld(kick); }
};

} // namespace

const RecoilModel &kickAndRecoverModel()
{
    static const KickAndRecoverModel model;
    return model;
}

} // namespace dryfire

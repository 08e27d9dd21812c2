#include "core/analysis/spray/models/Models.h"
#include "core/analysis/spray/models/PatternModel.h"
#include "core/analysis/spray/models/ShakeChecks.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Each kick rises and returns by its curve, and the kicks that overlap add up.
class ControlShakeModel final : public PatternModel
{
public:
    std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon,
                                        const std::vector<double> &times) const override
    {
        const ControlShake unit{curveOf(project, weapon.kick), weapon.recoil.kickDuration};
        const Rotator scale = inputScaleOf(project);
        std::vector<KickEffect> effects;
        for (std::size_t shot = 1; shot < times.size() && !unit.isLooping(); ++shot) {
            for (std::size_t kick = shot; kick-- > 0;) {
                const double age = times[shot] - times[kick];
                if (unit.isOver(age))
                    break;
                if (age > 0)
                    effects.push_back({int(shot), int(kick), unit.valueAt(age) * scale});
            }
        }
        return effects;
    }

    std::string obstacleToSolving(const Project &project, const WeaponData &weapon,
                                  const std::vector<double> &times) const override
    {
        if (std::string obstacle = PatternModel::obstacleToSolving(project, weapon, times);
            !obstacle.empty() || times.size() < 2)
            return obstacle;
        double shortest = times[1] - times[0];
        for (std::size_t shot = 2; shot < times.size(); ++shot)
            shortest = std::min(shortest, times[shot] - times[shot - 1]);
        if (shortest < weapon.recoil.kickDuration - timeTolerance)
            return {};
        return fmt::format("Each kick is over before the next shot, {:.3g} s later. Raise the kick duration "
                           "(kick_duration, {:.3g} s) above that, or raise the fire rate.",
                           shortest, weapon.recoil.kickDuration);
    }

    std::vector<Issue> warnings(const Project &project, const Weapon &weapon) const override
    {
        std::vector<Issue> issues = PatternModel::warnings(project, weapon);
        checkShakeDuration(issues, weapon.id, weapon.recoil.kickDuration, "kick");
        return issues;
    }

    std::vector<Issue> checks(const Project &project, const Weapon &weapon) const override
    {
        std::vector<Issue> issues = PatternModel::checks(project, weapon);
        checkShakeEnd(issues, project, weapon.kick, ShakeEnd::Finish);
        return issues;
    }

protected:
    bool suits(const VectorCurve &kick) const override { return !isHeld(kick); }
};

} // namespace

const RecoilModel &controlShakeModel()
{
    static const ControlShakeModel model;
    return model;
}

} // namespace dryfire

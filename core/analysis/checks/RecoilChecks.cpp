#include "core/analysis/checks/Checks.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/TriggerSteps.h"
#include "core/analysis/spray/models/ShakeChecks.h"

#include <fmt/format.h>

#include <iterator>
#include <set>

namespace dryfire {

namespace {

void checkReset(std::vector<Issue> &issues, const Weapon &weapon)
{
    // A pattern may well be meant to restart with each burst.
    const std::vector<double> times =
        shotTimesOf(weapon, weapon.burstShots > 0 ? std::min(weapon.burstShots, weapon.magazine) : weapon.magazine);
    const double pause = longestPauseIn(times);
    // At 30 frames a second, a shot can be one frame later than the one before.
    constexpr double slowFrame = 1.0 / 30;
    const double framed = std::ceil(pause / slowFrame - 1e-6) * slowFrame;
    if (times.size() < 2 || framed <= weapon.recoil.resetTime + timeTolerance)
        return;
    const double enough = std::ceil((pause + slowFrame) * 20) / 20;
    issues.push_back(
        {IssueCode::ResetTripped, Severity::Warning, weapon.id,
         fmt::format("Shots are {:.3g} s apart and the reset time is {:.3g} s, so the pattern restarts while the "
                     "trigger is held{}.",
                     pause, weapon.recoil.resetTime,
                     pause <= weapon.recoil.resetTime + timeTolerance ? ", at 30 frames a second" : ""),
         QuickFix{fmt::format("Reset after {} s", enough), [id = weapon.id, enough](Project &project) {
                      project.update<Weapon>(id, [=](Weapon &changed) { changed.recoil.resetTime = enough; });
                  }}});
}

std::vector<Issue> finerChecksOf(const Project &project, const Asset &asset)
{
    std::vector<Issue> issues;
    // A variant shares these faults with its base, where they can be mended.
    if (const auto *weapon = asset.as<Weapon>(); weapon && !weapon->isVariant() && weapon->model != RecoilModelId::None
        && weapon->model != RecoilModelId::Random) {
        issues = modelOf(*weapon).checks(project, *weapon);
        checkReset(issues, *weapon);
    } else if (const auto *punch = asset.as<AimPunch>()) {
        checkShakeEnd(issues, project, punch->curve, ShakeEnd::Start);
        checkShakeEnd(issues, project, punch->curve, ShakeEnd::Finish);
    } else if (const auto *sway = asset.as<Sway>()) {
        checkSwaySeam(issues, project, sway->curve);
    } else if (const auto *script = asset.as<TriggerScript>()) {
        if (const Result<FiringPlan> plan = planScript(project, *script, {}); !plan)
            issues.push_back({IssueCode::BadScript, Severity::Warning, asset.id, plan.error().message()});
    }
    return issues;
}

} // namespace

std::vector<Issue> checkRecoil(const Project &project)
{
    std::vector<Issue> issues;
    // A curve that several assets use is reported once.
    std::set<std::pair<IssueCode, AssetId>> reported;
    for (const AssetKind kind : {AssetKind::Weapon, AssetKind::AimPunch, AssetKind::Sway, AssetKind::TriggerScript}) {
        for (const Asset *asset : project.all(kind)) {
            std::ranges::copy(recoilWarnings(project, *asset), std::back_inserter(issues));
            std::ranges::copy_if(finerChecksOf(project, *asset), std::back_inserter(issues),
                                 [&](const Issue &issue) { return reported.emplace(issue.code, issue.asset).second; });
        }
    }
    return issues;
}

} // namespace dryfire

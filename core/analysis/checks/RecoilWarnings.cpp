#include "core/analysis/checks/RecoilWarnings.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/models/ShakeChecks.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/Variants.h"

namespace dryfire {

std::vector<Issue> recoilWarnings(const Project &project, const Asset &asset)
{
    std::vector<Issue> issues;
    if (const auto *weapon = asset.as<Weapon>()) {
        issues = modelOf(*weapon).warnings(project, *weapon);
        if (weapon->model == RecoilModelId::Curve && isUnknown(*weapon, readingKey)) {
            for (Issue &issue : issues)
                issue.message.insert(0, "This holds only if the guess at how the game reads its curve is right. ");
        }
        if (!rootOf(project, *weapon))
            issues.push_back({IssueCode::VariantOfItself, Severity::Error, asset.id,
                              "Its bases run in a circle, so it follows none of them. Choose another base."});
    } else if (const auto *punch = asset.as<AimPunch>()) {
        checkCurveIsThere(issues, asset.id, project.find<CurveAsset>(punch->curve), "punch");
        checkShakeDuration(issues, asset.id, punch->punch.duration, "punch");
    } else if (const auto *sway = asset.as<Sway>()) {
        checkCurveIsThere(issues, asset.id, project.find<CurveAsset>(sway->curve), "sway");
    } else if (const auto *curve = asset.as<CurveAsset>()) {
        checkCurveIsThere(issues, asset.id, curve, {});
    }
    return issues;
}

} // namespace dryfire

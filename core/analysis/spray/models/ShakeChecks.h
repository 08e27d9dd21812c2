#pragma once

#include "core/analysis/Issue.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

// Checks of the curves and durations of kicks, aim punches and sways. Each adds what it finds to `issues`.

enum class ShakeEnd { Start, Finish };

/// `role` says what the owner needs the curve for, as in "kick".
void checkCurveIsThere(std::vector<Issue> &issues, AssetId owner, const CurveAsset *curve, std::string_view role);
void checkShakeDuration(std::vector<Issue> &issues, AssetId owner, double duration, std::string_view role);
/// The aim jumps unless the curve is 0 at both of its ends.
void checkShakeEnd(std::vector<Issue> &issues, const Project &project, AssetId id, ShakeEnd end);
void checkSwaySeam(std::vector<Issue> &issues, const Project &project, AssetId id);

QuickFix curveFix(std::string label, AssetId id, const std::function<void(VectorCurve &)> &change);
/// Gives "pitch", "yaw" or "roll".
std::string_view wordOfChannel(std::size_t channel);

} // namespace dryfire

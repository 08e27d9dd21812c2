#pragma once

#include "core/analysis/spray/Spray.h"
#include "core/model/Error.h"
#include "core/model/SprayAssets.h"

namespace dryfire {

/// A wait counts from the latest shot, and no shot comes sooner than its weapon's fire rate allows.
Result<FiringPlan> planScript(const Project &project, const TriggerScript &script, const Weapon &weapon);

} // namespace dryfire

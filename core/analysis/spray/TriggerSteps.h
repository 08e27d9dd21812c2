#pragma once

#include "core/analysis/spray/Spray.h"
#include "core/model/Error.h"
#include "core/model/SprayAssets.h"

#include <span>

namespace dryfire {

/// A wait counts from the latest shot, and no shot comes sooner than its weapon's fire rate allows.
Result<FiringPlan> planScript(const Project &project, const TriggerScript &script, const Weapon &weapon);

struct HitSide
{
    /// It follows "from" in a script.
    std::string_view word;
    HitDirection direction;
};

std::span<const HitSide> hitSides();

/// Writes the time and the direction of one of the script's planned hits back into its step.
void rewriteHit(TriggerScriptData &script, const DueHit &hit);

} // namespace dryfire

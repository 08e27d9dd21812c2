#pragma once

#include "core/analysis/audit/Finding.h"
#include "core/analysis/audit/Territory.h"

namespace dryfire {

/// Finds the moves by which a player leaves the play area or the level. The ways out that begin with one move, such as
/// a jump onto a wall, are one finding at that move.
std::vector<AuditFinding> findWaysOut(const Scene &scene, const Reach &reach, const Territory &territory);

} // namespace dryfire

#pragma once

#include "core/analysis/audit/Finding.h"
#include "core/analysis/audit/Territory.h"

namespace dryfire {

/// Gives one finding for each patch of trapped floor in the play area, where a player first lands in it.
std::vector<AuditFinding> findTraps(const Scene &scene, const Reach &reach, const Territory &territory);

} // namespace dryfire

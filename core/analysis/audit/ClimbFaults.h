#pragma once

#include "core/analysis/audit/Finding.h"

namespace dryfire {

/// Finds cover that cannot be vaulted, and vaults and climbs that pass with a warning.
std::vector<AuditFinding> findClimbFaults(const Scene &scene, const Reach &reach);

} // namespace dryfire

#pragma once

#include "core/analysis/audit/Audit.h"

namespace dryfire {

// The findings that follow from where a player can get. Each function adds to the audit's.

void findWaysOut(const Scene &scene, Audit &audit);
/// It also marks the places that are trapped.
void findTraps(const Scene &scene, Audit &audit);
/// Finds cover that cannot be vaulted, and vaults and climbs that pass with a warning.
void findClimbFaults(const Scene &scene, Audit &audit);

} // namespace dryfire

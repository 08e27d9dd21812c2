#pragma once

#include "core/sync/import/FindingLinker.h"

namespace dryfire {

/// Adds or updates the weapons that were found. `projectiles` has the project's asset for each projectile Blueprint.
void importWeapons(ImportJob &job, FindingLinker &linker, const std::map<Address, AssetId> &projectiles);

} // namespace dryfire

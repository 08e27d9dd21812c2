#pragma once

#include "core/analysis/audit/Reach.h"
#include "core/model/Progress.h"

namespace dryfire {

/// Sets out from the level's starts, or from what stands in for them. The scene must be on the player's channel.
///
/// It runs on all cores, with the same result on any number of them, and stops spreading at limits::auditPlaces. It
/// fails if no start can be stood on, or if it is cancelled. From an `earlier` search it takes over all traces that the
/// changes since cannot have affected, which leaves the result as it is.
Result<Reach> findReach(const Scene &scene, const Player &player, const Progress &progress = {},
                        const Reach *earlier = nullptr);

} // namespace dryfire

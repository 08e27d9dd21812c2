#pragma once

#include "core/analysis/spray/Spray.h"
#include "core/model/SolveReport.h"
#include "core/model/SprayAssets.h"

// Finds a weapon's keys from its bullet holes. These functions change the weapon's curves, first giving it a copy of
// one that others use. Holes are without randomness and sway.

namespace dryfire {

/// Lets `change` move, add and remove the magazine's holes, and makes the weapon fire what results.
/// The steps of the shots that would come after the magazine are multiplied by `beyond`.
SolveReport editHoles(Project &project, AssetId weapon, const std::function<void(std::vector<Rotator> &)> &change,
                      const Rotator &beyond = {1, 1, 1});
/// The weapon takes the spray's length and, if it has them, its times. Beyond it the last key repeats.
SolveReport solveForReference(Project &project, AssetId weapon, const ReferenceSprayData &reference);
/// Changes the model, and solves its keys for the holes that the weapon has now.
SolveReport convertWeapon(Project &project, AssetId weapon, RecoilModelId model);

/// After an edit, this solves again each weapon that is set to keep its holes and whose timing, kick or model has
/// changed. It also converts a weapon whose new model has no curves yet.
/// Returns the report of the one that misses most.
std::optional<SolveReport> keepHoles(const Project &before, Project &after);

} // namespace dryfire

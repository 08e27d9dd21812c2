#pragma once

#include "core/analysis/spray/Spray.h"
#include "core/model/SprayAssets.h"

// Finds a pattern's keys from its bullet holes. These functions change the weapon's pattern, first giving it a copy
// of one that others use. Holes are without randomness and sway.

namespace dryfire {

/// Degrees by which a hole may miss and still count as met.
constexpr double solveTolerance = 0.01;

struct SolveReport
{
    AssetId weapon = AssetId::None;
    std::vector<Rotator> targets = {};
    /// Degrees from each target to where the ordinary simulation puts its shot.
    std::vector<double> misses = {};
    /// Why not every hole is met, and what to change.
    std::string advice = {};
    /// What else was changed.
    std::vector<std::string> notes = {};

    double worstMiss() const;
};

/// Lets `change` move, add and remove the magazine's holes, and makes the weapon fire what results.
SolveReport editHoles(Project &project, AssetId weapon, const std::function<void(std::vector<Rotator> &)> &change);
/// The weapon takes the spray's length and, if it has them, its times. Beyond it the last key repeats.
SolveReport solveForReference(Project &project, AssetId weapon, const ReferenceSprayData &reference);
/// After an edit: solves again each weapon that is set to keep its holes and whose timing or kick has changed.
/// Returns the report of the one that misses most.
std::optional<SolveReport> keepHoles(const Project &before, Project &after);

} // namespace dryfire

#pragma once

#include "core/analysis/squad/SquadReview.h"

// Cells and members are numbered from 1, in the order in which they were tried and placed.

namespace dryfire {

/// The name that the command line reports, such as "no_ground".
std::string_view keyOf(CellVerdict verdict);
std::string_view labelOf(SquadRules rules);

/// A cell's verdict with its blocker, in a few words.
std::string describeCell(const Scene &scene, const SquadReview &review, const SquadRun &run, const SquadCell &cell);
/// Gives a verdict such as "Placed 7 of 12. No ground at cell 8, so the rest were dropped."
std::string describeSquad(const Scene &scene, const SquadReview &review);
/// The text is empty when there is only one spawner.
std::string describeSpawnOrder(const Scene &scene, const SquadReview &review);

} // namespace dryfire

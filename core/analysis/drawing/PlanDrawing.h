#pragma once

#include "core/analysis/DrawList.h"

namespace dryfire {

/// Draws where a height cut goes through a level's solids. Seen from above, that is a floor plan: walls are outlined
/// and doorways are gaps. An outline that closes is also filled if it is convex.
DrawList drawCutFaces(const std::vector<FixedSolids> &solids, double height);

} // namespace dryfire

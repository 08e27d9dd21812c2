#pragma once

#include "core/analysis/balance/MapWins.h"
#include "core/model/Project.h"
#include "core/review/Page.h"

namespace dryfire {

/// Compares all of a project's weapons under the regular player. The section is empty if none can be compared.
PageSection balanceSectionOf(const Project &project, const MapRanges &ranges);

} // namespace dryfire

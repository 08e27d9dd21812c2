#pragma once

#include "core/model/Project.h"
#include "core/review/Page.h"

namespace dryfire {

/// Compares all of a project's weapons under the regular player. The section is empty if none can be compared.
PageSection balanceSectionOf(const Project &project);

} // namespace dryfire

#pragma once

#include "core/analysis/Issue.h"

namespace dryfire {

/// Says why a weapon, aim punch or curve will not play as its author probably expects.
std::vector<Issue> recoilWarnings(const Project &project, const Asset &asset);

} // namespace dryfire

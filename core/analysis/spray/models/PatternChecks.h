#pragma once

#include "core/analysis/Issue.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

/// Adds what is amiss with the loop and the keys of a weapon's pattern.
void checkPattern(std::vector<Issue> &issues, const Project &project, const Weapon &weapon);

} // namespace dryfire

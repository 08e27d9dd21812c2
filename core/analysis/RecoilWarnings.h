#pragma once

#include "core/model/Project.h"

namespace dryfire {

/// Sentences about why a weapon, aim punch or curve will not play as its author probably expects.
std::vector<std::string> recoilWarnings(const Project &project, const Asset &asset);

} // namespace dryfire

#pragma once

#include "core/analysis/DrawList.h"

#include <vector>

namespace dryfire {

class LevelSession;

/// Says why the level on show is empty or lacks some of its files.
std::vector<Caption> noticesAbout(const LevelSession &session);

} // namespace dryfire

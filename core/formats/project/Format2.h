#pragma once

#include "core/model/Project.h"

namespace dryfire {

/// Format 2 did not record what an import gave to the settings that have no link. This works it out from the rules by
/// which that release imported.
void migrateFormat2(Project &project);

/// Up to format 2, the first character in a level was its player. This makes that the level's own choice.
void choosePlayersByCharacters(Project &project);

} // namespace dryfire

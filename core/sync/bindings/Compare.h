#pragma once

#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// Binds all that the project and the game have of each other, including what agrees. The game must outlive the result.
Bindings compareWithGame(const Project &project, const LinkedGame &game);

} // namespace dryfire

#pragma once

#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// Binds the project's gravity and input scale to the game's Config, which Dryfire only reads.
void bindConfig(const Project &project, const LinkedGame &game, Bindings &bindings);

} // namespace dryfire

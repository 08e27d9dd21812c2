#pragma once

#include "core/unreal/map/MapDraft.h"

namespace dryfire::unreal {

/// Adds an actor's collision, or its player start, to the map. Whatever of it cannot be read is added as unresolved.
void addActor(MapDraft &draft, const Object &actor, const Transform &ofLevel);

} // namespace dryfire::unreal

#pragma once

#include "core/unreal/map/MapDraft.h"

namespace dryfire::unreal {

// These functions throw FileException.

/// Adds the actor to the draft's present layer if it is a player start, and says whether it is one. A
/// placed character is noted too.
bool addPlayerStart(MapDraft &draft, const Object &actor, const Transform &ofLevel);
/// Adds the actor if it is a pickup, an objective, a trigger or the like.
void addGameplayActor(MapDraft &draft, const Object &actor, const Transform &ofLevel);

} // namespace dryfire::unreal

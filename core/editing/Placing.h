#pragma once

#include "core/analysis/level/Ground.h"

// These functions put assets into the level and onto its surfaces.

namespace dryfire {

/// Moves a standing character's location onto the ground. Does nothing to other assets.
void settle(const Scene &scene, Asset &asset);
/// Puts an asset where a ray has hit. At a wall, a marker stands before it, and a clinging character faces it.
void placeAtHit(const Scene &scene, Asset &asset, const Hit &hit, double height);
/// Puts a marker on the ground under a player start, facing as the player does.
void placeAtStart(const Scene &scene, Asset &asset, const PlayerStart &start);
/// Lowers an asset onto whatever is under it. Returns false if nothing is.
bool dropToFloor(const Scene &scene, Asset &asset);

} // namespace dryfire

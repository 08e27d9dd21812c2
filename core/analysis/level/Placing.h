#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Climb.h"
#include "core/model/ScenarioAssets.h"

// Putting assets into the level and onto its surfaces.

namespace dryfire {

ClimbProfileData climbSettingsOf(const Project &project, const Character &character);
/// A standing character is put on the ground under its location, if there is any.
Climber climberOf(const Scene &scene, const Character &character);

/// Where the gizmo of a placed asset goes: its location, or the ground that a character stands on.
Vector pivotOf(const Scene &scene, const Asset &asset);
/// Moves a standing character's location onto the ground. Does nothing to other assets.
void settle(const Scene &scene, Asset &asset);

/// How high an asset is kept over a surface that it is dragged across. For a launcher or a spawner that is its present
/// height over the ground.
double hoverHeightOf(const Scene &scene, const Asset &asset);
/// What suits a new or dropped asset.
double restingHeightOf(const Asset &asset);

/// Puts an asset where a ray has hit. At a wall, a marker stands before it, and a clinging character faces it.
void placeAtHit(const Scene &scene, Asset &asset, const Hit &hit, double height);
/// Puts a marker on the ground under a player start, facing as the player does.
void placeAtStart(const Scene &scene, Asset &asset, const PlayerStart &start);
/// Lowers it onto whatever is under it. False if nothing is.
bool dropToFloor(const Scene &scene, Asset &asset);

/// Keeps a location within what a project can hold, in whole micrometres.
Point tidyLocation(const Vector &location);
Rotator tidyRotation(const Rotator &rotation);

} // namespace dryfire

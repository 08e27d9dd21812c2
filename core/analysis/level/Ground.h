#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Climb.h"
#include "core/model/ScenarioAssets.h"

// These functions say where the assets in a level stand, and change nothing.

namespace dryfire {

/// Traces down on the asker's own channel, and gives nothing for a point that is inside something.
std::optional<Hit> groundUnder(const Scene &scene, const Vector &point, const Asset &asker);

ClimbSettingsData climbSettingsOf(const Project &project, const Character &character);
/// A standing character is put on the ground under its location, if there is any.
Climber climberOf(const Scene &scene, const Character &character);

/// Where the gizmo of a placed asset goes: its location, or the ground that a character stands on.
Vector pivotOf(const Scene &scene, const Asset &asset);

/// How high an asset is kept over a surface that it is dragged across. For a launcher or a spawner that is its present
/// height over the ground.
double hoverHeightOf(const Scene &scene, const Asset &asset);
/// The height over the ground that suits a new or dropped asset.
double restingHeightOf(const Asset &asset);

/// Keeps a location within what a project can hold, in whole micrometres.
Point tidyLocation(const Vector &location);
Rotator tidyRotation(const Rotator &rotation);

} // namespace dryfire

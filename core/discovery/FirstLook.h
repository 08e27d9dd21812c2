#pragma once

#include "core/discovery/ImportScan.h"

// What to show of a game that has just been opened.

namespace dryfire {

/// Reads the map that was asked for by name. Otherwise it tries the game's startup maps and then its largest ones,
/// until one has a player start in more than a menu's scenery. The result holds that map, or is empty.
LevelFiles readOpeningMap(const ImportScan &scan, const Progress &progress = {});

/// Gives the level of that map a launcher with the game's projectile, and a character with the player's capsule, at a
/// player start. A level in which something is placed already stays as it is. Returns the asset to select, or None.
AssetId stageOpeningMap(Project &project, const LevelFiles &opening);

} // namespace dryfire

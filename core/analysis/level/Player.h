#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Walking.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

/// The character whose moves an audit follows.
struct Player
{
    /// Its jump height is the one that counts, whether it was typed or follows from a speed.
    ClimbSettingsData settings;
    /// The climb settings that it has, or None for the defaults.
    AssetId settingsId = AssetId::None;

    Walker walker() const { return {settings.capsule, settings.stepHeight, settings.maxSlope}; }
};

/// Says whether the settings are linked to the Blueprint that the map's player uses.
bool isPlayerOf(const GameMap &map, const ClimbSettingsAsset &settings);

/// Takes the settings of the first character in the level, or else those of the game's own player, or else the
/// project's only ones.
Player playerOf(const Scene &scene);

/// The level on the channel that the player asks on.
Scene seenByPlayer(const Scene &scene, const Player &player);

} // namespace dryfire

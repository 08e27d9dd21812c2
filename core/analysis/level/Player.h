#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Walking.h"
#include "core/model/Jump.h"

namespace dryfire {

/// The character whose moves an audit follows.
struct Player
{
    enum class Origin {
        /// The designer has chosen it for the level, or the level has no map.
        Project,
        /// The map's game mode names it.
        Game,
        /// No file says who plays the map.
        Guess,
    };

    ClimbSettingsData settings;
    /// The climb settings that it has, or None for defaults.
    AssetId settingsId = AssetId::None;
    Origin origin = Origin::Project;
    Jump jump = {};

    bool canCrouch() const { return lowestCapsule().reach() < settings.capsule.reach(); }
    Capsule lowestCapsule() const;
    /// It has the lowest capsule, since a player gets wherever that fits.
    Walker walker() const { return {lowestCapsule(), settings.stepHeight, settings.maxSlope}; }
    /// Whether there is room to stand upright where the walker rests.
    bool canStandAt(const CollisionWorld &world, const Footing &footing) const;
    /// The lowest point of the walker's capsule. On an edge it hangs lower than the feet.
    Vector bottomAt(const Footing &footing) const
    {
        return footing.centre() - lowestCapsule().reach() * Vector::UnitZ();
    }
    /// The eye of a player who stands on a point.
    Vector eyeOver(const Vector &feet, const Capsule &capsule) const;
};

/// Gives None if the designer has chosen no player for the level.
AssetId chosenPlayerOf(const Project &project, AssetId level);
void choosePlayer(Project &project, AssetId level, AssetId settings);
/// Adds climb settings for a player who has only defaults, and chooses them for the level.
AssetId makePlayerEditable(Project &project, AssetId level, const Player &player);

/// Takes the level's choice. Without one, a map has the game's own player, and any other level the project's first
/// climb settings.
Player playerOf(const Scene &scene);
/// One sentence, such as "Hero runs at 600 cm/s, jumps 90 cm high and 514 cm far, crouches, and does not vault."
std::string describePlayer(const Project &project, const Player &player);

/// The level on the channel that the player asks on.
Scene seenByPlayer(const Scene &scene, const Player &player);

} // namespace dryfire

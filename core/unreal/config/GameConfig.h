#pragma once

#include "core/unreal/GameFolder.h"
#include "core/unreal/config/CollisionProfiles.h"

namespace dryfire::unreal {

/// What Dryfire takes from a game's Config folder. Nothing else is kept, since other sections can hold secrets.
struct GameConfig
{
    CollisionProfiles collision;
    /// Meshes that do not choose for themselves collide by their triangles.
    bool usesTrianglesByDefault = false;
    /// It points down, in cm/s². These two are absent where the files do not mention them.
    std::optional<double> gravity;
    std::optional<Rotator> inputScale;
    /// These are package paths. The editor's startup map comes before the game's, which is often a menu.
    std::vector<std::string> startupMaps;
    TopLevelName gameMode;
    /// The names of the input actions that the ini file maps.
    std::vector<std::string> actions;
    QStringList files;
};

/// A file that is absent leaves the engine's defaults. One that is there and cannot be read is an error.
/// `ownControllers` are the sections of the game's own player controllers, whose input scales win over the engine's.
Result<GameConfig> readGameConfig(const GameFolder &game, const QStringList &ownControllers = {});

} // namespace dryfire::unreal

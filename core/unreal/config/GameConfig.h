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
    std::string gameMode;
    /// The present names of C++ classes, by the names that old assets know them under.
    std::map<std::string, std::string> renamedClasses;
    QStringList files;
};

/// A file that is absent leaves the engine's defaults. One that is there and cannot be read is an error.
Result<GameConfig> readGameConfig(const GameFolder &game);

} // namespace dryfire::unreal

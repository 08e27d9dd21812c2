#pragma once

#include "core/world/GameMap.h"

#include <QRegularExpression>

namespace dryfire::unreal {

/// What the map reader needs to know of games' names. The profiles give it.
struct MapConventions
{
    struct Role
    {
        ActorRole role = ActorRole::Trigger;
        /// It is matched against the words in the names of an actor's classes.
        QRegularExpression pattern;
    };

    /// The first that matches counts.
    std::vector<Role> roles;
    /// Each is a chain of references from a map's world settings to the player's class, with slashes between them.
    std::vector<std::string> pawnPaths;
};

} // namespace dryfire::unreal

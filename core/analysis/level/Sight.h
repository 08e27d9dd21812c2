#pragma once

#include "core/analysis/level/Player.h"

namespace dryfire {

enum class EyeLevel { Standing, Crouching };

/// What blocks a level's Visibility channel, and where a player's eyes are.
class Sight
{
public:
    Sight(const Scene &scene, const Player &player)
        : m_world(scene.level->collision.on({channels::visibility}))
        , m_player(player)
    {
    }

    Vector eyeOver(const Vector &feet, EyeLevel level = EyeLevel::Standing) const
    {
        return m_player.eyeOver(feet,
                                level == EyeLevel::Standing ? m_player.settings.capsule : m_player.lowestCapsule());
    }

    /// A triangle may stop a trace from one side only, so both ways are tried.
    bool connects(const Vector &first, const Vector &second) const
    {
        return !m_world.traceLine(first, second, levelOnly) && !m_world.traceLine(second, first, levelOnly);
    }

private:
    World m_world;
    Player m_player;
};

} // namespace dryfire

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

    bool connects(const Vector &first, const Vector &second) const
    {
        const Body *blocker = nullptr;
        return connects(first, second, blocker);
    }

    /// What has blocked one line will likely block its neighbour, so `blocker` is tried first and then brought up to
    /// date.
    bool connects(const Vector &first, const Vector &second, const Body *&blocker) const
    {

        const Body *found = m_world.findBlocker(first, second, blocker);

        blocker = found ? found : blocker;
        return found == nullptr;
    }

private:
    World m_world;
    Player m_player;
};

} // namespace dryfire

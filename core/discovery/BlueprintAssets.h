#pragma once

#include "core/discovery/ClimbingEvidence.h"
#include "core/discovery/GameSearch.h"

namespace dryfire {

/// Turns a game's projectile and character Blueprints into assets. Its functions take a Blueprint's default object,
/// and throw FileException.
class BlueprintAssets
{
public:
    BlueprintAssets(const Profile &profile, unreal::GameConfig config)
        : m_profile(profile)
        , m_config(std::move(config))
        , m_climbing(profile, m_config)
    {
    }

    bool recognises(const unreal::Object &blueprint) const;
    /// A projectile gives one asset, and a character gives its climb settings and a unit type.
    std::vector<FoundAsset> assetsOf(const unreal::Object &blueprint) const;

private:
    /// Gives nothing unless the Blueprint is fired or thrown. Pickups and shell casings fall in the same way.
    std::string movementOf(const unreal::Object &blueprint) const;
    FoundAsset projectileOf(const unreal::Object &blueprint, const std::string &movement) const;
    std::vector<FoundAsset> characterOf(const unreal::Object &blueprint) const;
    void addCollision(FoundAsset &found, const unreal::Object &blueprint) const;

    const Profile &m_profile;
    unreal::GameConfig m_config;
    ClimbingEvidence m_climbing;
};

} // namespace dryfire

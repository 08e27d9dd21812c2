#pragma once

#include "core/formats/profile/Profile.h"
#include "core/unreal/config/GameConfig.h"
#include "core/unreal/objects/Object.h"

namespace dryfire {

/// Tells whether a game's characters vault or climb, by the names of its inputs, abilities and functions.
class ClimbingEvidence
{
public:
    ClimbingEvidence(const Profile &profile, const unreal::GameConfig &config)
        : m_profile(profile)
        , m_actions(config.actions)
    {
    }

    /// Takes the defaults of a character's Blueprint, and Words::Vault or Words::WallClimb. It throws FileException.
    bool speaksFor(const unreal::Object &character, Words move) const;

private:
    /// The words in the names of what any character of the game may use.
    const QStringList &namesInGame(const GameFolder &game) const;

    const Profile &m_profile;
    std::vector<std::string> m_actions;
    mutable std::optional<QStringList> m_namesInGame;
};

} // namespace dryfire

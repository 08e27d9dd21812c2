#pragma once

#include "core/discovery/weapons/FoundWeapon.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/objects/Object.h"

namespace dryfire {

/// Finds the weapons that a profile's rules describe.
class WeaponRules
{
public:
    explicit WeaponRules(const Profile &profile)
        : m_profile(profile)
    {
    }

    /// This throws FileException.
    void look(const unreal::Object &asset);
    /// Where several assets have one tag, the one that a list of the game's refers to counts.
    std::vector<FoundWeapon> weapons(std::vector<std::string> &warnings) const;

private:
    const Profile &m_profile;
    std::map<Address, FoundWeapon> m_found;
    std::set<Address> m_listed;
};

} // namespace dryfire

#pragma once

#include "core/discovery/GameSearch.h"
#include "core/unreal/objects/Member.h"

namespace dryfire {

// Recognises the two ways of describing a weapon that Dryfire knows. Its functions throw FileException.

/// Finds the assets that describe a weapon by a WeaponTag and a struct with a MagSize or a PrimaryAbility.
class WeaponSearch
{
public:
    void look(const unreal::LoadedPackage &package, const unreal::Object &asset);
    /// Where several assets have one tag, the one that a list of the game's refers to counts.
    void addTo(GameFindings &findings);

private:
    void addSettings(FoundWeapon &weapon, const unreal::LoadedPackage &package, const std::string &step,
                     const unreal::Member &info);

    std::map<std::string, std::map<std::string, FoundWeapon>> m_byTag;
    std::set<std::string> m_listed;
    std::map<std::string, QString> m_fileOfPackage;
};

/// Gives a weapon without recoil for a Blueprint that has a heat curve like Lyra's, and nothing for anything else.
std::vector<FoundAsset> heatWeaponsOf(const unreal::Object &blueprint);

} // namespace dryfire

#pragma once

#include "core/discovery/weapons/WeaponFinder.h"

namespace dryfire {

/// Lays what the game's own profile confirms over what was found. A link that leads nowhere gets a warning.
void takeConfirmed(const Profile &profile, const WeaponFinder &finder, const GameFolder &game,
                   std::vector<FoundWeapon> &weapons, std::vector<std::string> &warnings);

} // namespace dryfire

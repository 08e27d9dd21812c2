#pragma once

#include "core/discovery/weapons/FoundWeapon.h"
#include "core/formats/profile/Profile.h"

namespace dryfire {

/// One of the project's weapons, with what the search of the game made of it.
struct ImportedWeapon
{
    AssetId id = AssetId::None;
    FoundWeapon found;
};

/// A weapon that has the values which follow from how the game works, and no links yet.
Weapon weaponAsFound(const Project &project, const FoundWeapon &found, AssetId projectile);
/// Completes the hints on how the game reads a recoil curve to the likeliest whole reading.
void guessReading(const Project &project, FoundWeapon &found);
/// Moves or removes the links that an import made, where the game's profile now confirms something else.
void followConfirmed(Project &project, AssetId id, const FoundWeapon &found);
/// How the game reads a recoil curve is only a guess until somebody has chosen. From then on, that choice is a fact.
void keepChosenReading(const Weapon &weapon, FoundWeapon &found);

/// The settings of a weapon whose evidence is thin, and that nobody has settled.
std::vector<const Field *> openDoubts(const Project &project, const ImportedWeapon &weapon);
/// Links a gun number to a candidate, or without one makes it unknown.
void chooseNumber(Project &project, AssetId id, const std::string &key, const FoundSetting *choice);
/// The sibling's candidate that corresponds to a choice, or null if it has none.
const FoundSetting *sameChoiceFor(const FoundWeapon &sibling, const FoundSetting &choice);
/// What a teammate needs in order to get this weapon as it is now, without being asked anything.
ConfirmedWeapon confirmationOf(const Project &project, const ImportedWeapon &weapon);
/// Adds these to the game's Config/Dryfire.json, and keeps all else that is in it.
Result<> saveConfirmed(const QString &gameFolder, const std::vector<ConfirmedWeapon> &weapons);

} // namespace dryfire

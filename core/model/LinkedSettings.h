#pragma once

#include "core/model/Field.h"
#include "core/model/Project.h"

// Settings that are tied to single values in the game.

namespace dryfire {

/// Numbers and switches can be linked, unless they are part of a weapon's or an aim punch's own row.
bool canBeLinked(const Field &field);
/// A switch counts as 0 or 1.
double settingAsNumber(const Asset &asset, const Field &field);
/// The value that a stored number gives the setting: converted, and then rounded and clamped as the field requires.
double settingFor(const Field &field, const Conversion &conversion, double stored);
/// Takes a value from settingFor().
void setAsNumber(Asset &asset, const Field &field, double number);

/// The address under which the project keeps the link's base.
GameAddress baseAddressOf(const SettingLink &link);
/// The base of a linked number.
GameValues numberValues(double stored);
/// Gives nothing for the base of anything else.
std::optional<double> numberIn(const GameValues &values);

/// Whether any asset of this kind has a setting that is linked to the address.
bool isAddressLinked(const Project &project, AssetKind kind, const StoredAddress &address);
/// Adds a link, or replaces the setting's present one, and returns it with its instance. The value stays as it is.
SettingLink addLink(Project &project, AssetId asset, const std::string &key, SettingLink link);
/// Links a setting, gives it the game's value, and records that the two agree.
void linkToNumber(Project &project, AssetId asset, const Field &field, const SettingLink &link, double stored);

/// A weapon from a game has no known fire rate until that is linked.
bool isFireRateAGuess(const Project &project, const Asset &asset);

/// Gives a text such as "BP_Grenade > ProjectileMovement > InitialSpeed".
std::string describeAddress(const StoredAddress &address);
/// A few words, such as "Engine default".
std::string_view labelOf(ValueSource source);
/// Says in whole sentences where the value comes from, and what an apply does with it.
std::string describeLink(const SettingLink &link);

} // namespace dryfire

#pragma once

#include "core/model/Field.h"
#include "core/model/Project.h"

// Settings that are tied to single values in the game.

namespace dryfire {

/// Numbers and switches can be linked, unless they are part of a weapon's or an aim punch's own row.
bool canBeLinked(const Field &field);
/// A reference to a curve can be linked too, on the same condition.
bool canLinkReference(const Field &field);
/// A switch counts as 0 or 1.
double settingAsNumber(const Asset &asset, const Field &field);
/// The value that a stored number gives the setting: converted, and then rounded and clamped as the field requires.
double settingFor(const Field &field, const Conversion &conversion, double stored);
/// These three take a value from settingFor().
FieldValue valueOfNumber(const Field &field, double number);
std::string describeNumber(const Field &field, double number);
void setAsNumber(Asset &asset, const Field &field, double number);

/// A linked number is one value, under this key.
constexpr auto numberKey = "value";
/// A linked reference is the package path of a curve, under this key.
constexpr auto referenceKey = "curve";
/// Gives nothing for values that are not those of a linked number.
std::optional<double> numberIn(const GameValues &values);

/// One link of one asset.
struct LinkedSetting
{
    AssetId asset = AssetId::None;
    std::string key;
    SettingLink link;
    /// It is null for a curve's keys.
    const Field *field = nullptr;
};

/// The settings that are linked to each address. Those that come from the Config are left out.
std::map<Address, std::vector<LinkedSetting>> linkedSettingsOf(const Project &project);
/// Whether the setting has the value that this stored number gives it.
bool showsNumber(const Project &project, const LinkedSetting &setting, double stored);
void takeNumber(Project &project, const LinkedSetting &setting, double stored);
/// The setting's value in the game's unit.
double storedNumberOf(const Project &project, const LinkedSetting &setting);

/// Links a setting, gives it the game's value, and records that the two agree. Where another setting has this link
/// already, it takes that one's value instead.
void linkToNumber(Project &project, AssetId asset, const Field &field, const SettingLink &link, double stored);
/// Links a reference, points it at the curve, and records that the two agree. The curve must have a game path.
void linkToCurve(Project &project, AssetId asset, const Field &field, const SettingLink &link, AssetId curve);
/// The setting keeps its value.
void removeLink(Project &project, AssetId asset, const std::string &key);

/// Where one of the settings that share an address has been edited, this gives the others its value. An edit is a
/// difference from `before` or, without that, from the ancestor.
void followSharedValues(Project &project, const Project *before = nullptr);

/// A few words, such as "Engine default".
std::string_view labelOf(ValueSource source);
/// Says in whole sentences where the value comes from, and what an apply does with it.
std::string describeLink(const SettingLink &link);

} // namespace dryfire

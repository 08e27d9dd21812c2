#pragma once

#include "core/unreal/values/ValueWriter.h"

// The game's side of the settings and curves that are linked one by one.

namespace dryfire {

/// One link of one asset.
struct LinkedSetting
{
    const Asset *asset = nullptr;
    std::string key;
    SettingLink link;
    /// It is null for a curve's keys.
    const Field *field = nullptr;
};

/// The links that are compared and applied, which those to the Config are not.
std::vector<LinkedSetting> linkedSettingsOf(const Project &project);

using LinkedValues = std::map<StoredAddress, unreal::StoredValue>;

unreal::StoredValue readLinkedValue(unreal::PackageStore &store, const LinkedSetting &setting);
/// The value in the game's own unit, or nothing if the game does not have it.
std::optional<GameValues> theirValues(const LinkedSetting &setting, const unreal::StoredValue &stored);
/// The project's value in the game's unit. A setting that only rounds or clamps the base, or the game's value, counts
/// as that value.
GameValues ourValues(const LinkedSetting &setting, const unreal::StoredValue &stored, const Base *base);
unreal::ValueEdit editFor(const LinkedSetting &setting, const unreal::StoredValue &stored);

/// Gives a phrase such as "fire rate from 840 to 900 rpm".
std::string describeStep(const LinkedSetting &setting, const GameValues &from, const GameValues &to);
/// A whole sentence.
std::string describeConflict(const LinkedSetting &setting, const unreal::StoredValue &stored);

} // namespace dryfire

#pragma once

#include "core/model/AssetType.h"
#include "core/model/Project.h"

// The values that the game gives to settings, whether or not they are linked.

namespace dryfire {

/// Puts any setting into the form in which it is compared with the game. A curve becomes its address there.
GameValue asGameValue(const Project &project, const Field &field, const FieldValue &value);

/// The value that the setting had when the project and the game last agreed, or that an import would give it. There
/// is none for an asset that was made here.
std::optional<FieldValue> gameValueOf(const Project &project, const Asset &asset, const Field &field);
/// The value that these imported values give a setting, which is its default if they lack it.
FieldValue importedValueOf(const Project &project, AssetKind kind, const Field &field, const GameValues &imported);

} // namespace dryfire

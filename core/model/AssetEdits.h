#pragma once

#include "core/model/Field.h"
#include "core/model/Project.h"

#include <set>

namespace dryfire {

/// Adds an asset that is ready to use: a new weapon comes with a pattern and a kick of its own.
AssetId createAsset(Project &project, AssetKind kind);
AssetId firstOrNew(Project &project, AssetKind kind);
/// The copy refers to the same assets as the original, but is not yet in the game. A level is copied with all that
/// is placed in it.
AssetId duplicateAsset(Project &project, AssetId id);
/// Clears every reference to it. A level takes along all that is placed in it.
void deleteAsset(Project &project, AssetId id);
/// Fails for an empty name and for one that is taken. Curves that were named after the asset are renamed with it.
Result<> renameAsset(Project &project, AssetId id, const std::string &name);

/// Points a reference at a new copy of its target, so that editing that leaves other users alone.
void makeReferenceUnique(Project &project, AssetId id, const Field &reference);

/// Sets a field as a designer means it: a new fire rate also scales the weapon's shot times.
void editValue(Asset &asset, const Field &field, const FieldValue &value);

/// What an asset refers to, each once.
std::set<AssetId> referencesOf(const Asset &asset);
/// The assets that refer to this one, by kind and then by name.
std::vector<const Asset *> usersOf(const Project &project, AssetId id);

} // namespace dryfire

#pragma once

#include "core/sync/merge/Binding.h"

// These bindings lead nowhere. They exist so that no edit is dropped without a word.

namespace dryfire {

/// Binds those settings of an asset that no address holds to what an import gives them. `found` is what an import has
/// found just now. Without it, the last import's values stand for the game.
std::unique_ptr<Binding> bindUnlinkedSettings(const Project &project, const Asset &asset,
                                              const std::optional<GameValues> &found = {});

/// Stands for an asset that the game has no place for.
std::unique_ptr<Binding> bindProjectOnly(const Asset &asset, const LocalEdit &why);

/// Whether the setting changes a preview, although no address in the game holds it.
bool isUnlinkedSetting(const Asset &asset, const Field &field);

} // namespace dryfire

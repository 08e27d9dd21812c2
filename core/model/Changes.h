#pragma once

#include "core/model/Field.h"
#include "core/model/Project.h"

namespace dryfire {

/// One difference between two versions of a project. Assets are matched by name.
struct SettingChange
{
    /// They point into the two projects. One is null for an asset that was added or removed.
    const Asset *before = nullptr;
    const Asset *after = nullptr;
    /// It is null if the whole asset came or went, and for the keys of a curve that nothing uses. A reference to a
    /// curve has changed if it leads to other keys.
    const Field *field = nullptr;

    const Asset &asset() const { return after ? *after : *before; }
};

/// Lists what a game would play differently: weapons first, and nothing that belongs to a level.
std::vector<SettingChange> changesBetween(const Project &before, const Project &after);
/// The same for one asset that both have.
std::vector<SettingChange> changesOfAsset(const Project &before, const Asset &was, const Project &after,
                                          const Asset &now);

} // namespace dryfire

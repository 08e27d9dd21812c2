#pragma once

#include "core/sync/apply/Journal.h"

// Other versions of a project's assets, to compare it with. Nothing is written.

namespace dryfire {

/// The project as a fresh import of a game would leave it. The game may be its own or another copy. The project's links
/// are kept, so a number that was linked by hand is compared too.
Result<Project> versionInGame(const Project &project, const QString &game, const Progress &progress = {});
/// The project as its game was before an apply. The applies are the latest first, and end with that one.
Result<Project> versionBefore(const Project &project, std::span<const Journal> applies);

} // namespace dryfire

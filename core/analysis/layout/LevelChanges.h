#pragma once

#include "core/analysis/audit/Audit.h"

namespace dryfire {

/// One thing that differs between two versions of a level.
struct LevelChange
{
    enum class Kind { NewFinding, FixedFinding, Figure, Added, Moved, Removed };

    Kind kind = Kind::Moved;
    std::string subject;
    std::string detail;
    /// Where it is in each version. One that it is not in has empty bounds.
    Bounds before = {};
    Bounds after = {};
};

/// A word or two, such as "New finding".
std::string_view labelOf(LevelChange::Kind kind);
/// Its name in JSON.
std::string_view keyOf(LevelChange::Kind kind);

/// The actors, shapes and parts of meshes that were added, moved or removed. They are matched by name and then by
/// place.
std::vector<LevelChange> changedActors(const Scene &before, const Scene &after);
/// Audits the earlier version too, and puts the findings, times and lengths that changed before the actors.
Result<std::vector<LevelChange>> changesOfLevel(const Scene &before, const Scene &after, const Audit &audit,
                                                const Progress &progress = {});
/// For example "1 new finding, 4 actors added."
std::string summaryOf(const std::vector<LevelChange> &changes);

} // namespace dryfire

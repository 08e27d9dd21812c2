#pragma once

#include "core/sync/merge/Binding.h"

namespace dryfire {

enum class Take {
    /// Whoever changed something has their way, and a conflict is only reported.
    Changes,
    /// Conflicts are settled for the project's version.
    Ours,
    /// All edits to what the game holds are discarded.
    Theirs,
    /// So are the edits that the game has no place for, and the assets that it never had.
    FreshImport
};

struct PullChoice
{
    Take take = Take::Changes;
    /// It limits the choice to these assets, and to what must go along to keep their weapons whole.
    std::optional<std::set<AssetName>> only = {};

    Take takeFor(const AssetName &asset) const { return !only || only->contains(asset) ? take : Take::Changes; }
};

struct PulledChange
{
    AssetName asset;
    QString file;
    std::string summary;
};

struct PullReport
{
    /// The project has taken the game's values for these.
    std::vector<PulledChange> arrived;
    /// The project keeps its own version of these until the designer chooses.
    std::vector<PulledChange> conflicts;
    /// These have edits that the game does not have yet.
    std::vector<AssetName> kept;
    /// These suit a state of the project from before the pull. There, what arrived is a conflict, so that undoing a
    /// teammate's change never rolls it back unasked.
    std::vector<Agreement> forHistory;
};

/// Brings the game's side of the bindings into the project from which they were made.
PullReport pull(Project &project, const Bindings &bindings, const PullChoice &choice = {});

} // namespace dryfire

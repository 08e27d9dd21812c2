#pragma once

#include "core/sync/apply/ApplyPlan.h"
#include "core/sync/apply/SideEffects.h"
#include "core/sync/merge/Pull.h"

namespace dryfire {

/// One difference between the project and its game, as a designer is told of it.
struct GameChange
{
    AssetName asset;
    /// It is None when only the game has the asset.
    AssetId id = AssetId::None;
    QString file;
    ChangeState state = ChangeState::Ours;
    /// For a local edit, this ends with the reason.
    std::string summary;
    /// Says in whole sentences why it cannot be applied, and what to do.
    std::string obstacle = {};
    /// The weapon whose spray it changes the most, if it changes any.
    AssetId weapon = AssetId::None;
    SideEffects alsoChanges = {};
    ConflictCause cause = ConflictCause::Edits;

    bool isRemoval() const { return id == AssetId::None && state == ChangeState::Ours; }
};

struct GameStatus
{
    /// It is empty when a fresh import of the game would give the same previews. A row in which each side changed other
    /// fields is here twice, as Ours and as Theirs.
    std::vector<GameChange> changes;
    /// The project with the game's values in place of its own. Its assets keep their ids.
    Project inGame;
};

/// `referrers` may be kept from one call to the next, which spares reading the whole game again.
GameStatus statusOf(const Project &project, const LinkedGame &game, Referrers &referrers, Referrers::Search search);
GameStatus statusOf(const Project &project, const LinkedGame &game);

/// Brings in the game's changes to all that the project has.
PullReport pullFromGame(Project &project, const LinkedGame &game, const PullChoice &choice = {});

} // namespace dryfire

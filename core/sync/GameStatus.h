#pragma once

#include "core/sync/ApplyPlan.h"
#include "core/discovery/ImportScan.h"

namespace dryfire {

/// One difference between the project and its game, as a designer is told of it.
struct GameChange
{
    AssetName asset;
    /// It is None when only the game has the asset.
    AssetId id = AssetId::None;
    QString file;
    ChangeState state = ChangeState::Ours;
    std::string summary;
    /// Says in whole sentences why it cannot be applied, and what to do.
    std::string obstacle = {};
    /// The weapon whose spray it changes the most, if it changes any.
    AssetId weapon = AssetId::None;

    bool isRemoval() const { return id == AssetId::None && state == ChangeState::Ours; }
};

struct GameStatus
{
    /// A row in which each side changed other fields is here twice, as Ours and as Theirs.
    std::vector<GameChange> changes;
    /// The project with the game's values in place of its own. Its assets keep their ids.
    Project inGame;
    /// Settings that never reach the game.
    std::vector<NotApplied> unplayable;
};

GameStatus statusOf(const Project &project, const LinkedGame &game);

/// The game's files of all that the project has. Importing them brings in the game's changes.
ImportScan scanLinkedFiles(const Project &project, const LinkedGame &game);

/// Gives these assets the game's version, and deletes those of them that the game does not have. A link to
/// something that it does not have is removed.
void revertToGame(Project &project, const LinkedGame &game, const std::set<AssetName> &assets);

} // namespace dryfire

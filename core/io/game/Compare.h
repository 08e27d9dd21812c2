#pragma once

#include "core/io/game/LinkedGame.h"

namespace dryfire {

/// Who has changed an asset since the project and the game last agreed.
enum class ChangeState {
    Same,
    Ours,
    Theirs,
    Both,
    /// The game never had it.
    New,
    /// The game had it, and no longer does.
    Missing
};

/// One curve or row, as the project and the game have it.
struct Comparison
{
    AssetName asset;
    /// It is None when only the game has the asset.
    AssetId id = AssetId::None;
    GamePlace place;
    std::optional<GameValues> ours = {};
    std::optional<GameValues> theirs = {};
    std::optional<Base> base = {};
    ChangeState state = ChangeState::Same;
    /// It is empty unless both sides have the asset.
    FieldChanges fields = {};
    /// Sentences that say why it cannot be applied, and what to do.
    std::string obstacle = {};

    bool isCurve() const { return asset.kind == AssetKind::Curve; }
    /// The project has deleted a row that the game has.
    bool isRemoval() const { return !ours && state == ChangeState::Ours; }
};

/// Compares every curve and row, those that agree included. A row in which each side changed other fields is Ours.
std::vector<Comparison> compareWithGame(const Project &project, const LinkedGame &game);

} // namespace dryfire

#pragma once

#include "core/sync/LinkedGame.h"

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

/// One curve, row or linked setting, as the project and the game have it.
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
    /// Says in whole sentences why it cannot be applied, and what to do.
    std::string obstacle = {};
    /// Only a setting or a curve that lies inside another asset has these. The setting points into the project.
    std::optional<LinkedSetting> setting = {};
    unreal::StoredValue stored = {};

    /// A curve that has a file of its own.
    bool isCurve() const { return asset.kind == AssetKind::Curve && !setting; }
    bool isRow() const { return asset.kind != AssetKind::Curve && !setting; }
    /// The project has deleted a row that the game has.
    bool isRemoval() const { return !ours && state == ChangeState::Ours; }
};

/// Compares every curve, row and linked setting, those that agree included. A row in which each side changed other
/// fields is Ours.
std::vector<Comparison> compareWithGame(const Project &project, const LinkedGame &game);

} // namespace dryfire

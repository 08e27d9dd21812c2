#pragma once

#include "core/discovery/GameValues.h"

// Says in a designer's words how an asset differs between the game and the project.
namespace dryfire {

/// Gives a phrase such as "loop end from 28 to 12, kick curve from Recoil_Default to Recoil_Soft".
std::string describeFields(AssetKind kind, const std::vector<std::string> &keys, const GameValues &from,
                           const GameValues &to);
/// Gives a phrase such as "3 pitch keys changed, 1 yaw key added".
std::string describeKeys(const CurveData &from, const CurveData &to);

// These give whole sentences.
std::string describeConflict(AssetKind kind, const std::vector<std::string> &keys, const GameValues &ours,
                             const GameValues &theirs);
std::string describeConflict(const CurveData &ours, const CurveData &theirs);
constexpr std::string_view deletedHereChangedThere = "Deleted here, and changed in the game.";

/// Names what a weapon has that neither the game's recoil data nor a linked number holds, or gives an empty text.
std::string describeUnheld(const Weapon &weapon);

} // namespace dryfire

#pragma once

#include "core/model/RecoilAssets.h"

#include <array>

// Weapons and aim punches are both rows of the game's data assets. These functions treat the two alike.
namespace dryfire {

inline constexpr std::array rowKinds{AssetKind::Weapon, AssetKind::AimPunch};

/// The weapons, and then the aim punches.
std::vector<const Asset *> rowsOf(const Project &project);
const RowLocation &locationOf(const Asset &row);
RowLocation &locationOf(Asset &row);
/// The setting that names the data asset for new rows of this kind.
std::string ProjectSettingsData::*defaultDataAsset(AssetKind kind);
/// The package is empty when neither the row nor the project's settings name one.
Address addressOfRow(const Project &project, const Asset &row);
/// Whether the asset is a weapon or an aim punch that the game has, or would have, as a row of a data asset. A weapon
/// that was found in the game's Blueprints is not.
bool mayBeRow(const Asset &asset);
/// Gives the address of a curve's keys, whose package is empty if the game does not have the curve.
Address addressOfCurve(const CurveAsset &curve);
/// Gives null unless the project has the curve that the game keeps there.
const CurveAsset *findCurveAt(const Project &project, const Address &address);

/// The ancestor at this address only remembers that the game has had the weapon, so that one which has been deleted
/// stays deleted.
Address memoryOf(const Definition &definition);
/// Whether it is a duplicate of a game's weapon, which the game does not have yet.
bool isPendingCopy(const Project &project, const Asset &asset);

} // namespace dryfire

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
GameAddress addressOfRow(const Project &project, const Asset &row);
/// Finds a curve by the package path that a row refers to, whatever its letter case.
const CurveAsset *findCurveAt(const Project &project, const std::string &gamePath);

} // namespace dryfire

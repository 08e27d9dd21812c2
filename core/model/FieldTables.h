#pragma once

#include "core/model/AssetType.h"

// The table of each kind of asset. Look them up through assetType().
namespace dryfire {

AssetType settingsType();
AssetType curveType();
AssetType modifierType();
AssetType weaponType();
AssetType aimPunchType();
AssetType swayType();
AssetType referenceSprayType();
AssetType screenshotType();
AssetType triggerScriptType();
AssetType levelType();
AssetType shapeType();
AssetType levelMeshType();
AssetType projectileType();
AssetType launcherType();
AssetType surfaceType();
AssetType climbSettingsType();
AssetType characterType();
AssetType unitTypeType();
AssetType spawnerType();
AssetType startType();
AssetType traversalType();
AssetType objectiveType();
AssetType noteType();
AssetType bookmarkType();

// These are parts of the weapon's table.
std::vector<Field> curveRecoilFields();
std::vector<Field> spreadFields();
std::vector<Field> damageFields();
std::vector<Field> handlingFields();
std::vector<Field> randomKickFields();
std::vector<Field> definitionFields();
std::vector<Field> variantFields();

} // namespace dryfire

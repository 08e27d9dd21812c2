#include "core/model/AssetType.h"

#include "core/model/FieldTables.h"

#include <algorithm>

namespace dryfire {

const Field *AssetType::field(std::string_view fieldKey) const
{
    const auto found = std::ranges::find(fields, fieldKey, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const std::vector<AssetType> &assetTypes()
{
    static const std::vector<AssetType> types{
        settingsType(),   curveType(),    swayType(),          referenceSprayType(), screenshotType(), modifierType(),
        projectileType(), weaponType(),   aimPunchType(),      triggerScriptType(),  levelType(),      shapeType(),
        levelMeshType(),  launcherType(), climbSettingsType(), characterType(),      unitTypeType(),   spawnerType(),
        startType(),      noteType(),     surfaceType(),       bookmarkType(),       traversalType(),  objectiveType()};
    return types;
}

const AssetType &assetType(AssetKind kind)
{
    return *std::ranges::find(assetTypes(), kind, &AssetType::kind);
}

} // namespace dryfire

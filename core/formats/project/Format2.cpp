#include "core/formats/project/Format2.h"

#include "core/analysis/level/Player.h"
#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/UnknownNumbers.h"

namespace dryfire {

namespace {

/// That release remembered each Blueprint that it had recognised under the key of the asset's section.
std::optional<Address> blueprintOf(const Project &project, const Asset &asset)
{
    for (const auto &[key, link] : asset.links) {
        if (Address address{link.address.package, {}, std::string(assetType(asset.kind()).key)};
            project.ancestor({}, address))
            return address;
    }
    return std::nullopt;
}

void addCurvesOfGame(const Project &project, const Weapon &weapon, const std::vector<std::string> &keys,
                     GameValues &imported)
{
    for (const std::string &key : keys) {
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        const auto *curve = project.find<CurveAsset>(std::get<AssetId>(field.get(weapon)));
        if (curve && !addressOfCurve(*curve).package.empty())
            imported[key] = asGameValue(project, field, curve->id);
    }
}

} // namespace

void migrateFormat2(Project &project)
{
    const Project stored = project;
    for (const auto &asset : stored.assets()) {
        const std::optional<Address> blueprint = blueprintOf(stored, *asset);
        const auto *weapon = asset->as<Weapon>();
        const bool isRow = mayBeRow(*asset) && !locationOf(*asset).dataAsset.empty()
            && stored.ancestor({}, addressOfRow(stored, *asset));
        if (!blueprint && !isRow)
            continue;
        GameValues imported = blueprint ? stored.ancestor({}, *blueprint)->values : GameValues();
        if (asset->kind() == AssetKind::Projectile) {
            imported["rules"] = "engine";
        } else if (weapon && blueprint) {
            imported = {{"model", "none"}, {"spread", "heat"}};
            addCurvesOfGame(stored, *weapon, {"spread_angle", "heat_per_shot", "cooling", "falloff"}, imported);
        } else if (weapon) {
            if (weapon->links.contains("stance_hip"))
                imported["spread"] = "stance";
            if (weapon->links.contains("damage"))
                addCurvesOfGame(stored, *weapon, {"falloff"}, imported);
        }
        project.updateAsset(asset->id, [&](Asset &migrated) {
            migrated.asImported = imported;
            if (weapon)
                markUnknownNumbers(migrated);
        });
        if (blueprint)
            project.setAncestor({}, *blueprint, Ancestor{asset->kind(), {}});
    }
}

void choosePlayersByCharacters(Project &project)
{
    const Project stored = project;
    for (const Character *character : stored.all<Character>()) {
        if (chosenPlayerOf(project, character->level) == AssetId::None)
            choosePlayer(project, character->level, character->settings);
    }
}

} // namespace dryfire

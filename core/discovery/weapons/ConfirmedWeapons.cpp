#include "core/discovery/weapons/ConfirmedWeapons.h"

#include "core/model/AssetType.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

void takeLinks(const ConfirmedWeapon &confirmed, unreal::PackageStore &store, FoundWeapon &weapon,
               std::vector<std::string> &warnings)
{
    for (const auto &entry : confirmed.links) {
        const auto &[key, link] = entry;
        const bool isCurve = assetType(AssetKind::Weapon).field(key)->refersToCurve();
        const unreal::StoredValue value = link
            ? readStoredValue(store, link->address,
                              isCurve ? unreal::StoredKind::Reference : unreal::StoredKind::Number)
            : unreal::StoredValue();
        std::erase_if(weapon.settings, [&](const FoundSetting &setting) { return setting.key == entry.first; });
        weapon.curves.erase(key);
        if (link && !value.number && !value.reference) {
            warnings.push_back(fmt::format(
                "{}: The game has nothing at {}, which Config/Dryfire.json names. Confirm its numbers again.",
                weapon.name, describeAddress(link->address)));
            weapon.doubtful.insert(key);
            continue;
        }
        if (value.number)
            weapon.settings.push_back({key, {link->address, link->conversion, value.source}, *value.number});
        else if (value.reference)
            weapon.curves[key] = {{*value.reference}, link};
        weapon.doubtful.erase(key);
        weapon.confirmed.insert(key);
    }
}

} // namespace

void takeConfirmed(const Profile &profile, const WeaponFinder &finder, const GameFolder &game,
                   std::vector<FoundWeapon> &weapons, std::vector<std::string> &warnings)
{
    unreal::PackageStore store(game);
    for (const ConfirmedWeapon &confirmed : profile.confirmed) {
        const auto isThis = [&](const FoundWeapon &weapon) {
            return weapon.definition.address() == confirmed.definition;
        };
        if (!confirmed.isWeapon) {
            std::erase_if(weapons, isThis);
            continue;
        }
        auto weapon = std::ranges::find_if(weapons, isThis);
        if (const std::optional<FoundWeapon> missed =
                weapon == weapons.end() ? finder.describe(confirmed.definition) : std::nullopt)
            weapon = weapons.insert(weapons.end(), *missed);
        if (weapon == weapons.end())
            continue;
        takeLinks(confirmed, store, *weapon, warnings);
        for (const auto &[key, value] : confirmed.values) {
            weapon->values[key] = value;
            weapon->confirmed.insert(key);
        }
    }
}

} // namespace dryfire

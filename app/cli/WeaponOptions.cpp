#include "app/cli/WeaponOptions.h"

#include "app/cli/AssetLookup.h"
#include "core/io/game/FirstUse.h"
#include "core/io/project/Overrides.h"
#include "core/io/text/Text.h"
#include "core/model/AssetType.h"

namespace dryfire {

void addWeaponOptions(CLI::App &command, WeaponOptions &options, const std::string &fireRateHelp)
{
    const Field &fireRate = *assetType(AssetKind::Weapon).field("fire_rate");
    addOption(command, "project", "PROJECT", options.project, "A .dryfire file", Presence::Required);
    addOption(command, "--weapon", "NAME", options.weapon, "The weapon's tag", Presence::Required);
    addNumberOption(command, "--rpm", options.fireRate, fireRate.minimum, fireRate.maximum, fireRateHelp);
    addSetOption(command, options.overrides);
}

Result<LoadedWeapon> loadWeapon(const WeaponOptions &options)
{
    const Result<OpenedProject> saved = openLinkedProject(toQString(options.project));
    const Result<AssetId> id = saved.and_then([&](const OpenedProject &opened) {
        return findByName(opened.project, options.project, AssetKind::Weapon, options.weapon);
    });
    if (!id)
        return failure(id.error());
    return applyOverrides(saved->project, {*id, Project::settingsId}, options.overrides).map([&](Project project) {
        if (options.fireRate) {
            project.update<Weapon>(*id, [&](Weapon &weapon) {
                weapon.fireRate = *options.fireRate;
                weapon.shotTimes.clear();
            });
        }
        return LoadedWeapon{std::move(project), *id, saved->source};
    });
}

} // namespace dryfire

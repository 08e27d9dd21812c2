#pragma once

#include "app/cli/Arguments.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

/// What recoil and solve share: a weapon in a project, with some of its settings overridden.
struct WeaponOptions
{
    std::string project;
    std::string weapon;
    std::optional<double> fireRate;
    std::vector<std::string> overrides;
};

void addWeaponOptions(CLI::App &command, WeaponOptions &options, const std::string &fireRateHelp);

void addStanceOption(CLI::App &command, std::string &words);
/// Takes words such as "aiming,still".
Result<Stance> parseStance(const std::string &words);

/// Fails for a weapon whose results would mean nothing: one whose curves have not been imported or cannot be read.
Result<> checkCanFire(const Project &project, const std::string &projectPath, const Weapon &weapon);

struct LoadedWeapon
{
    Project project;
    AssetId id = AssetId::None;
    ProjectSource source;

    const Weapon &weapon() const { return *project.find<Weapon>(id); }
};

/// A fire rate takes the place of the weapon's own shot times too.
Result<LoadedWeapon> loadWeapon(const WeaponOptions &options);

} // namespace dryfire

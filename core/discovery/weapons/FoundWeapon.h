#pragma once

#include "core/model/RecoilAssets.h"

#include <QString>

#include <algorithm>

namespace dryfire {

/// A setting that was recognised in the game, with its present value there.
struct FoundSetting
{
    std::string key;
    SettingLink link;
    double stored = 0;
};

struct FoundCurve
{
    Address curve;
    /// The weapon's own reference to it, where Dryfire can point that at another curve.
    std::optional<SettingLink> reference = {};
};

/// The curves of a weapon, by the keys of its fields.
using FoundCurves = std::map<std::string, FoundCurve>;

/// A weapon of a game, with what the game has for its settings.
struct FoundWeapon
{
    std::string name;
    Definition definition;
    QString file;
    /// Weapons of one class or one table have the same family.
    std::string family = {};
    /// It is the key of the weapon's row of recoil data, if it has one. That row is then the weapon.
    std::string tag = {};
    std::vector<FoundSetting> settings = {};
    FoundCurves curves = {};
    /// These settings follow from the way the game works, and have no place in it.
    GameValues values = {};
    /// The package of the Blueprint that it fires.
    std::string projectile = {};
    /// What each setting might be, best first.
    std::map<std::string, std::vector<FoundSetting>> candidates = {};
    /// The evidence for these settings is thin or divided, whether or not one of their candidates was taken.
    std::set<std::string> doubtful = {};
    /// The game's own profile settles these.
    std::set<std::string> confirmed = {};

    const FoundSetting *setting(const std::string &key) const
    {
        const auto found = std::ranges::find(settings, key, &FoundSetting::key);
        return found == settings.end() ? nullptr : &*found;
    }
};

} // namespace dryfire

#pragma once

#include "core/model/Progress.h"
#include "core/unreal/config/GameConfig.h"
#include "core/unreal/values/StoredValues.h"

#include <set>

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

/// A projectile, a weapon with heat curves, a character's capsule or an embedded curve, as an asset that has no links
/// yet.
struct FoundAsset
{
    std::shared_ptr<const Asset> asset;
    QString file;
    /// It is the Blueprint itself, or the curve.
    Address address;
    std::vector<FoundSetting> settings = {};
    FoundCurves curves = {};
};

/// The settings of the weapon that has this gameplay tag.
struct FoundWeapon
{
    std::string tag;
    QString file;
    std::vector<FoundSetting> settings = {};
    FoundCurves curves = {};
};

/// What was recognised in a game's Blueprints, tables, data assets and Config.
struct GameFindings
{
    /// It is empty if nothing was searched.
    QString game;
    std::optional<unreal::GameConfig> config;
    std::vector<FoundAsset> assets;
    std::vector<FoundWeapon> weapons;
    /// All packages that were searched, in lower case.
    std::set<std::string> packages;
    std::set<QString> usedFiles;
    std::map<QString, Error> unread;
    std::vector<std::string> warnings;
};

/// Files outside the game are passed over. When it is cancelled, the result is incomplete.
GameFindings searchGame(const GameFolder &game, const QStringList &files, const Progress &progress = {});

struct GameNumbers
{
    /// They are sorted by address.
    std::vector<unreal::ListedNumber> numbers;
    /// Says for each file whose numbers are missing why it could not be read.
    std::map<QString, Error> skipped;
};

/// Lists every number that a setting can be linked to.
GameNumbers listGameNumbers(const GameFolder &game, const Progress &progress = {});

} // namespace dryfire

#pragma once

#include "core/discovery/weapons/FoundWeapon.h"
#include "core/formats/profile/Profile.h"
#include "core/model/Progress.h"
#include "core/unreal/config/GameConfig.h"
#include "core/unreal/values/StoredValues.h"

#include <set>

namespace dryfire {

/// A projectile, a character's capsule or an embedded curve, as an asset that has no links
/// yet.
struct FoundAsset
{
    std::shared_ptr<const Asset> asset;
    QString file;
    /// It is the Blueprint itself, or the curve.
    Address address;
    std::vector<FoundSetting> settings = {};
    /// The game has these settings, and does not show what they are.
    std::set<std::string> unknown = {};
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
GameFindings searchGame(const GameFolder &game, const Profile &profile, const QStringList &files,
                        const Progress &progress = {});

struct GameNumbers
{
    /// They are sorted by address.
    std::vector<unreal::ListedNumber> numbers;
    /// Says for each file whose numbers are missing why it could not be read.
    std::map<QString, Error> skipped;
};

/// The numbers on the pins of graphs are many, and few of them are settings.
enum class Literals { LeftOut, Included };

/// Lists every number that a setting can be linked to.
GameNumbers listGameNumbers(const GameFolder &game, const Progress &progress = {},
                            Literals literals = Literals::LeftOut);

} // namespace dryfire

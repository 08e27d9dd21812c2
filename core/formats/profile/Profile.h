#pragma once

#include "core/model/Error.h"
#include "core/model/Field.h"
#include "core/unreal/map/MapConventions.h"

#include <QRegularExpression>
#include <QStringList>

#include <map>

namespace dryfire {

/// A name, or a use in the game's code, that speaks for a setting.
struct Clue
{
    QRegularExpression pattern;
    double weight = 0;
    /// It turns the number into the setting's unit, where the clue tells that.
    std::optional<Conversion> unit = {};
    /// What a use weighs for a number whose name says nothing.
    double alone = 0;
};

/// How to recognise one of a weapon's settings in any game.
struct Vocabulary
{
    /// These are matched against the words of a property's name, in lower case and with spaces between them.
    std::vector<Clue> names;
    /// These are matched against the arguments and variables that the number flows into.
    std::vector<Clue> uses;
    /// A name with any of these words is never this setting.
    std::vector<QRegularExpression> never;
    /// No real weapon has the setting outside this range.
    double least = 0;
    double most = 1e9;
};

/// The kinds of words that tell what an asset or an event is.
enum class Words {
    Relevant,
    AnyWeapon,
    Gun,
    NotWeapon,
    Abstract,
    Unrelated,
    Pawn,
    Aside,
    Fired,
    NotFired,
    Firing,
    StartOfPlay,
    RowKey,
    RecoilCurve,
    Yaw,
    Shots,
    Instantiation,
    Plain,
    Part,
    UnplayedMap,
    Vault,
    WallClimb,
    Automatic,
    SemiAutomatic,
    FireMode,
    Seconds
};

/// Says where one kind of game keeps a setting.
struct SettingRule
{
    std::string key;
    /// The first of these that leads somewhere counts.
    std::vector<std::string> paths;
    Conversion conversion = {};
    /// The engine or the game's C++ has this where no asset stores a value.
    std::optional<double> byDefault = {};
    /// It is the path of the name of a CurveTable's row, for a curve.
    std::string rowPath = {};
};

/// Describes the weapons of one kind of game.
struct WeaponRule
{
    /// A path may start with $ and the name of one of these.
    std::map<std::string, std::vector<std::string>> places;
    /// An asset is a weapon if each of these lists has a path that leads somewhere.
    std::vector<std::vector<std::string>> when;
    /// It leads to the asset that the weapon is named after, if that is another one.
    std::string identity;
    /// It leads to the tag of the weapon's row of recoil data.
    std::string rowTag;
    std::vector<SettingRule> settings;
    GameValues values;
};

/// What a designer has confirmed of one weapon.
struct ConfirmedWeapon
{
    Address definition;
    bool isWeapon = true;
    /// A setting that has nothing here is known to have no number in the game.
    std::map<std::string, std::optional<SettingLink>> links = {};
    GameValues values = {};
};

/// The conventions of games, as docs/profiles.md describes them.
struct Profile
{
    /// The names under which data assets hold the fields of rows. The latest profile's is first.
    std::map<const Field *, std::vector<std::string>> rowMembers;
    /// The settings of the engine's projectile movement and characters, by the class of the component that has them.
    std::map<std::string, std::vector<SettingRule>> components;
    /// The sections of Config that hold the input scales of games' own player controllers.
    QStringList controllers;
    std::map<Words, std::vector<QRegularExpression>> words;
    std::map<std::string, Vocabulary> vocabulary;
    /// The latest profile's are first.
    std::vector<WeaponRule> weapons;
    std::vector<ConfirmedWeapon> confirmed;
    unreal::MapConventions maps;

    const std::string &memberOf(const Field &field) const { return rowMembers.at(&field).front(); }
    bool has(Words kind, const QString &text) const;
};

/// The profiles of the engine and of the games that Dryfire knows.
const Profile &shippedProfile();
/// The same, with a game's own Config/Dryfire.json on top if it has one.
Result<Profile> profileOfGame(const QString &gameFolder);
QString profileFileOf(const QString &gameFolder);
/// Lays the text of one profile over another. A mistake is an error that names its line.
Result<> addProfile(Profile &profile, const QString &text, const QString &path);

} // namespace dryfire

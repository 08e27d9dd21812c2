#pragma once

#include "core/model/Asset.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace dryfire {

/// Says which of a game's assets is meant. Addresses ignore letter case, as Unreal does.
struct GameAddress
{
    /// A package path, such as /Game/Curves/CV_Rifle.
    std::string package;
    /// The gameplay tag of a row in a data asset. It is empty for a curve.
    std::string row = {};
    /// Only a linked setting has these, and its row is then the part of its StoredAddress.
    std::string property = {};
    int instance = 0;

    bool isOfRow() const { return !row.empty() && property.empty(); }

    std::weak_ordering operator<=>(const GameAddress &other) const;
    bool operator==(const GameAddress &other) const { return std::is_eq(*this <=> other); }
};

/// A number, the package path of a curve (empty for none), or a digest of a curve's keys.
using GameValue = std::variant<double, std::string>;
/// What the game holds of one asset, by the keys of its fields.
using GameValues = std::map<std::string, GameValue>;

/// Numbers agree when they are the same 32-bit float, and paths whatever their letter case.
bool agree(const GameValue &a, const GameValue &b);
bool agree(const GameValues &a, const GameValues &b);

/// What the project and the game last agreed on about one asset. Whichever side differs from it has been changed.
struct Base
{
    AssetKind kind = AssetKind::Curve;
    GameValues values;

    bool operator==(const Base &) const = default;
};

/// The keys of the fields in which two sides differ, by who changed them.
struct FieldChanges
{
    std::vector<std::string> ours;
    std::vector<std::string> theirs;
    /// A field that differs and has no base is here too, since nobody can tell who changed it.
    std::vector<std::string> both;
};

FieldChanges compareFields(const GameValues &ours, const GameValues &theirs, const Base *base);
/// The base, brought up to date in each field in which the two sides now agree.
GameValues agreedValues(const GameValues &ours, const GameValues &theirs, const Base *base);

/// Where assets came from: the folder of another copy of the game, or a single file that lies in no game. It is an
/// absolute path, or empty for the project's own game.
using Origin = std::string;

/// The bases of all that a project has imported or applied.
struct GameLink
{
    using Bases = std::map<GameAddress, Base>;

    std::map<Origin, Bases> origins;

    /// Gives null where there is none. Another origin starts from the bases of the project's own game.
    const Base *find(const Origin &origin, const GameAddress &address) const;
    /// Passing nothing forgets the base.
    void set(const Origin &origin, const GameAddress &address, const std::optional<Base> &base);
    bool operator==(const GameLink &) const = default;
};

} // namespace dryfire

#pragma once

#include "core/model/Asset.h"

#include <vector>

namespace dryfire {

/// What the project and the game last agreed on at one address. Whichever side differs from it has been changed.
struct Ancestor
{
    AssetKind kind = AssetKind::Curve;
    GameValues values;
    /// The values that applies have replaced, oldest first. A game that goes back to one has lost the designer's work.
    std::vector<GameValues> replaced = {};

    bool operator==(const Ancestor &) const = default;
};

/// Where assets came from: the folder of another copy of the game, or a single file that lies in no game. It is empty
/// for the project's own game.
using Origin = std::string;

/// The ancestors of all that a project has imported or applied.
using Ancestors = std::map<Origin, std::map<Address, Ancestor>>;

} // namespace dryfire

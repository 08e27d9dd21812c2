#pragma once

#include "core/model/Ancestors.h"

#include <optional>

namespace dryfire {

/// Who has changed something since the project and the game last agreed.
enum class ChangeState {
    Same,
    Ours,
    Theirs,
    Both,
    /// The game never had it.
    New,
    /// The game had it, and no longer does.
    Missing,
    /// It is an edit that an apply does not carry to the game.
    Local
};

enum class ConflictCause {
    /// Each side has its own value, or no ancestor tells who changed it.
    Edits,
    /// The game has gone back to a value that an apply replaced.
    Return,
    /// The game's change and the designer's are to parts of one weapon that only fit as they are on either side.
    SplitWeapon
};

using ValueKeys = std::vector<std::string>;

struct Merge
{
    /// It is Ours where each side has changed other keys.
    ChangeState state = ChangeState::Same;
    /// These are the keys in which the sides differ, by who changed them. They are empty unless both sides exist.
    ValueKeys ours = {};
    ValueKeys theirs = {};
    ValueKeys both = {};
    ConflictCause cause = ConflictCause::Edits;

    ValueKeys differing() const;
};

/// The three-way merge, which decides every state. A side that does not have the value at all is nothing.
Merge mergeOf(const std::optional<GameValues> &ours, const std::optional<GameValues> &theirs,
              const std::optional<Ancestor> &ancestor);

/// The ancestor once both sides have settled on these values. Where one of them is ours, the value before it is
/// remembered as replaced.
Ancestor advanced(Ancestor ancestor, const GameValues &settled, const GameValues &ours);

} // namespace dryfire

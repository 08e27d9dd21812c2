#pragma once

#include "core/analysis/Issue.h"
#include "core/sync/merge/Binding.h"

// A pattern and the loops over it are stored apart, and only make sense together. They are merged as one.

namespace dryfire {

/// The errors that Issues lists for the weapons and aim punches of a project, and for none of the others.
std::vector<Issue> newErrorsIn(const Project &project, const std::vector<const Project *> &others);

/// Turns the game's change to a pattern or its loop into a conflict where it does not fit the designer's half.
void keepWeaponsWhole(const Project &project, const Bindings &bindings);

/// Bindings that must be settled along with others, each with the keys that are concerned.
using Companions = std::map<const Binding *, ValueKeys>;

/// `errors` are those that settling only the chosen assets would cause.
Companions companionsOf(const Project &project, const Bindings &bindings, const std::set<AssetName> &chosen,
                        const std::vector<Issue> &errors);

} // namespace dryfire

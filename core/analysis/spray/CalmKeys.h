#pragma once

#include "core/analysis/spray/BoundedKeys.h"

#include <optional>

namespace dryfire {

/// An edit by hand to the holes of one axis.
struct KeyEdit
{
    /// There is one for each target of the problem.
    std::vector<float> formerKeys;
    /// The target that must be met exactly.
    int heldTarget = 0;
    /// How the keys move the aim after the last shot. A term's hole counts through some times.
    std::vector<KeyProblem::Term> afterwards = {};
};

/// A kick that changes sign can have an unstable inverse, so that a small edit throws the keys about. If the solved
/// keys differ from the former ones out of all proportion to the edit, this gives calm ones by damped least squares.
/// They weigh alike a degree of miss, a unit of change in a key, and a degree of change in the aim after the last shot.
std::optional<std::vector<float>> calmerKeys(const KeyProblem &problem, const KeyEdit &edit,
                                             const std::vector<float> &solved);

} // namespace dryfire

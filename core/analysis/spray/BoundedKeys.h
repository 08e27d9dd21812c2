#pragma once

#include <vector>

namespace dryfire {

/// One axis of a spray: hole n + 1 is the sum of factor × key over its terms, and no key comes after its hole.
struct KeyProblem
{
    struct Term
    {
        int hole = 0;
        int key = 0;
        double factor = 0;
    };

    /// The terms are in the order of the holes.
    std::vector<Term> terms;
    /// As many as there are keys.
    std::vector<double> targets;
    /// The targets after so many only guide the keys that the others leave open.
    int firmTargets = 0;
    double bound = 10;
};

/// The exact keys if they are within the bound, and otherwise those within it that miss least, by least squares.
std::vector<float> solveKeys(const KeyProblem &problem);

} // namespace dryfire

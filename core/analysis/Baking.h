#pragma once

#include "core/mechanics/Curve.h"

#include <vector>

namespace dryfire {

enum class BakedTimes { AsNeeded, AlsoWholeNumbers };

struct BakedCurve
{
    std::vector<float> times;
    /// The curve has so many bends that a closer fit would take more times than a curve may have keys.
    bool isCoarse = false;
};

/// Finds times between which straight lines follow every channel to well within 0.1% of its peak. A jump gets two times
/// that are as close as floats allow.
BakedCurve bakeCurve(const VectorCurve &curve, BakedTimes wanted);

/// The curves are compared at both curves' keys and between them, from the first key of `original` to its last.
double largestDifference(const VectorCurve &original, const VectorCurve &copy);

} // namespace dryfire

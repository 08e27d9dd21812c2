#pragma once

#include "core/mechanics/Curve.h"

#include <vector>

namespace dryfire {

enum class BakedTimes { AsNeeded, AlsoWholeNumbers };

/// Times between which straight lines follow every channel to well within 0.1% of its peak. A jump gets two times that
/// are as close as floats allow.
std::vector<float> bakingTimes(const VectorCurve &curve, BakedTimes wanted);
/// Compared at both curves' keys and between them, from the first key of `original` to its last.
double largestDifference(const VectorCurve &original, const VectorCurve &copy);

} // namespace dryfire

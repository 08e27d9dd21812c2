#pragma once

#include <cmath>

namespace dryfire {

/// Rounds to the nearest multiple of the step, unless that is 0.
inline double snapped(double value, double step)
{
    return step > 0 ? std::round(value / step) * step + 0.0 : value;
}

} // namespace dryfire

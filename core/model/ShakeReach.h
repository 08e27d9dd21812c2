#pragma once

#include "core/model/RecoilAssets.h"

namespace dryfire {

/// The largest size of any key's value.
double peakOf(const Curve &curve);

/// The degrees by which a shake of this curve and a magnitude of 1 moves the aim at most, in each axis.
Rotator reachOfShake(const Project &project, AssetId curve);

} // namespace dryfire

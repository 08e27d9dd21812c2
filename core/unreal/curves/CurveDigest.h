#pragma once

#include "core/model/RecoilAssets.h"

namespace dryfire::unreal {

/// Two curves have the same digest if Unreal would store them alike.
std::string digestOf(const CurveData &curve);

} // namespace dryfire::unreal

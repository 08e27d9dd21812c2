#include "core/model/ShakeReach.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

double peakOf(const Curve &curve)
{
    double peak = 0;
    for (const CurveKey &key : curve.keys)
        peak = std::max(peak, double(std::abs(key.value)));
    return peak;
}

Rotator reachOfShake(const Project &project, AssetId curve)
{
    const VectorCurve *shake = curveOf(project, curve);
    if (!shake)
        return {};
    const Rotator scale = inputScaleOf(project);
    return {peakOf(shake->channels[0]) * std::abs(scale.pitch), peakOf(shake->channels[1]) * std::abs(scale.yaw),
            peakOf(shake->channels[2]) * std::abs(scale.roll)};
}

} // namespace dryfire

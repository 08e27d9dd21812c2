#include "core/model/ShakeReach.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

namespace {

/// A cubic curve can swing far between keys that are all 0, as a breathing sway does.
double sampledPeakOf(const Curve &curve)
{
    constexpr int samples = 16;
    double peak = peakOf(curve);
    for (std::size_t key = 1; key < curve.keys.size(); ++key) {
        const CurveKey &from = curve.keys[key - 1];
        for (int sample = 1; sample < samples && from.interpolation == Interpolation::Cubic; ++sample) {
            const double time = std::lerp(double(from.time), double(curve.keys[key].time), double(sample) / samples);
            peak = std::max(peak, double(std::abs(curve.evaluate(time))));
        }
    }
    return peak;
}

} // namespace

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
    return {sampledPeakOf(shake->channels[0]) * std::abs(scale.pitch),
            sampledPeakOf(shake->channels[1]) * std::abs(scale.yaw),
            sampledPeakOf(shake->channels[2]) * std::abs(scale.roll)};
}

} // namespace dryfire

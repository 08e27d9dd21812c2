#include "core/analysis/Baking.h"

#include "core/model/Limits.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <set>

namespace dryfire {

namespace {

constexpr int probesPerSegment = 8;

std::set<float> keyTimesOf(const VectorCurve &curve)
{
    std::set<float> times;
    for (const Curve &channel : curve.channels) {
        for (const CurveKey &key : channel.keys)
            times.insert(key.time);
    }
    return times;
}

/// The times, and several evenly between each two.
template <typename Visit>
void forEachProbe(const std::set<float> &times, const Visit &visit)
{
    for (auto time = times.begin(); time != times.end(); ++time) {
        const float next = std::next(time) == times.end() ? *time : *std::next(time);
        for (int probe = 0; probe < probesPerSegment; ++probe)
            visit(std::lerp(*time, next, float(probe) / probesPerSegment));
    }
}

/// The tolerance is a share of each channel's peak. It stops refining once it has more times than a curve may have
/// keys.
std::vector<float> timesWithin(const VectorCurve &curve, BakedTimes wanted, double tolerance)
{
    std::set<float> needed = keyTimesOf(curve);
    if (needed.empty())
        return {0};
    if (const double first = std::ceil(*needed.begin()), last = *needed.rbegin();
        wanted == BakedTimes::AlsoWholeNumbers) {
        for (int shot = 0; shot <= limits::shots && first + shot < last; ++shot)
            needed.insert(float(first + shot));
    }
    std::array<double, channelCount> tolerances{};
    forEachProbe(needed, [&](float time) {
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            tolerances[channel] =
                std::max(tolerances[channel], tolerance * std::abs(curve.channels[channel].evaluate(time)));
    });
    const auto isStraight = [&](float from, float to) {
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            const Curve &values = curve.channels[channel];
            for (int probe = 1; probe < probesPerSegment; ++probe) {
                const float time = std::lerp(from, to, float(probe) / probesPerSegment);
                const double line =
                    std::lerp(values.evaluate(from), values.evaluate(to), (double(time) - from) / (double(to) - from));
                if (std::abs(line - values.evaluate(time)) > tolerances[channel])
                    return false;
            }
        }
        return true;
    };
    std::vector<float> times{*needed.begin()};
    for (std::vector<float> ahead(needed.rbegin(), std::prev(needed.rend())); !ahead.empty();) {
        const float from = times.back();
        const float to = ahead.back();
        const float justBefore = std::nextafter(to, from);
        if (justBefore == from || times.size() >= limits::keysPerChannel || isStraight(from, to)) {
            times.push_back(to);
            ahead.pop_back();
        } else {
            ahead.push_back(isStraight(from, justBefore)
                                ? justBefore
                                : std::clamp(std::midpoint(from, to), std::nextafter(from, to), justBefore));
        }
    }
    return times;
}

} // namespace

BakedCurve bakeCurve(const VectorCurve &curve, BakedTimes wanted)
{
    constexpr double finest = 0.0007;
    BakedCurve baked{timesWithin(curve, wanted, finest)};
    for (int doublings = 1; baked.times.size() > limits::keysPerChannel && doublings <= 11; ++doublings)
        baked = {timesWithin(curve, wanted, finest * (1 << doublings)), true};
    return baked;
}

double largestDifference(const VectorCurve &original, const VectorCurve &copy)
{
    std::set<float> times = keyTimesOf(original);
    times.merge(keyTimesOf(copy));
    double largest = 0;
    forEachProbe(times, [&](float time) {
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            largest = std::max(
                largest, std::abs(original.channels[channel].evaluate(time) - copy.channels[channel].evaluate(time)));
    });
    return largest;
}

} // namespace dryfire

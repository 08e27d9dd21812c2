#include "core/mechanics/Curve.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

CurvePoint handleOffset(double slope, std::optional<double> weight, double span)
{
    const double reach = weight ? *weight / std::hypot(1.0, slope) : span / 3;
    return {reach, reach * slope};
}

double bezier(double p0, double p1, double p2, double p3, double u)
{
    const double v = 1 - u;
    return v * v * v * p0 + 3 * v * v * u * p1 + 3 * v * u * u * p2 + u * u * u * p3;
}

/// The largest parameter in 0..1 at which the Bezier of 0, p1, p2, 1 equals `target`, which lies in 0..1.
double solveTimeBezier(double p1, double p2, double target)
{
    const double a = 1 + 3 * (p1 - p2);
    const double b = 3 * (p2 - 2 * p1);
    const double c = 3 * p1;
    const auto miss = [&](double u) { return ((a * u + b) * u + c) * u - target; };

    // Long handles fold time back on itself. The last root lies beyond the cubic's local minimum if that dips
    // far enough, and otherwise it is the only one.
    double low = 0;
    double high = 1;
    if (const double discriminant = b * b - 3 * a * c; discriminant > 0) {
        const double root = std::sqrt(discriminant);
        const double minimum = b > 0 ? -c / (b + root) : (root - b) / (3 * a);
        if (minimum > 0 && minimum < 1 && miss(minimum) <= 0)
            low = minimum;
    }
    if (miss(low) == 0)
        return low;

    double u = (low + high) / 2;
    for (int step = 0; step < 64; ++step) {
        const double error = miss(u);
        if (std::abs(error) < 1e-14)
            break;
        (error < 0 ? low : high) = u;
        const double newton = u - error / ((3 * a * u + 2 * b) * u + c);
        u = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return u;
}

double interpolate(const CurveKey &from, const CurveKey &to, double time)
{
    const double span = double(to.time) - from.time;
    if (span <= 0 || from.interpolation == Interpolation::Constant)
        return from.value;
    double u = (time - from.time) / span;
    if (from.interpolation == Interpolation::Linear)
        return from.value + u * (double(to.value) - from.value);

    if (!from.hasLeaveWeight() && !to.hasArriveWeight()) {
        const double third = span / 3;
        return bezier(from.value, from.value + third * from.leaveTangent, to.value - third * to.arriveTangent, to.value,
                      u);
    }
    const CurvePoint leave = leaveHandle(from, span);
    const CurvePoint arrive = arriveHandle(to, span);
    u = solveTimeBezier(leave.time / span, 1 - arrive.time / span, u);
    return bezier(from.value, from.value + leave.value, to.value - arrive.value, to.value, u);
}

double valueWithin(const std::vector<CurveKey> &keys, double time)
{
    if (time <= keys.front().time)
        return keys.front().value;
    if (!(time < keys.back().time))
        return keys.back().value;
    const auto next =
        std::upper_bound(keys.begin(), keys.end(), time, [](double t, const CurveKey &key) { return t < key.time; });
    return interpolate(*(next - 1), *next, time);
}

double continueChord(const CurveKey &outer, const CurveKey &inner, double time)
{
    const double span = double(inner.time) - outer.time;
    if (std::abs(span) < 1e-8)
        return outer.value;
    return outer.value + (time - outer.time) * (double(inner.value) - outer.value) / span;
}

double repeatedValue(const std::vector<CurveKey> &keys, Extrapolation mode, double time)
{
    const double first = keys.front().time;
    const double last = keys.back().time;
    const double period = last - first;
    if (period <= 0)
        return valueWithin(keys, time);
    const double periods = time > last ? std::ceil((time - last) / period) : -std::ceil((first - time) / period);
    double inside = time - periods * period;
    if (mode == Extrapolation::Oscillate && std::fmod(periods, 2) != 0)
        inside = first + last - inside;
    const double rise = mode == Extrapolation::CycleWithOffset ? double(keys.back().value) - keys.front().value : 0;
    return valueWithin(keys, inside) + periods * rise;
}

} // namespace

CurvePoint leaveHandle(const CurveKey &key, double span)
{
    return handleOffset(key.leaveTangent, key.hasLeaveWeight() ? std::optional<double>(key.leaveWeight) : std::nullopt,
                        span);
}

CurvePoint arriveHandle(const CurveKey &key, double span)
{
    return handleOffset(key.arriveTangent,
                        key.hasArriveWeight() ? std::optional<double>(key.arriveWeight) : std::nullopt, span);
}

double Curve::evaluate(double time) const
{
    if (keys.empty())
        return defaultValue.value_or(0.0F);
    if (keys.size() == 1)
        return keys.front().value;

    const double t = float(time);
    const bool isBefore = t < keys.front().time;
    const bool isAfter = t > keys.back().time;
    const Extrapolation mode = isBefore ? before : after;
    if ((!isBefore && !isAfter) || mode == Extrapolation::Constant)
        return valueWithin(keys, t);
    if (mode != Extrapolation::Linear)
        return repeatedValue(keys, mode, t);
    return isBefore ? continueChord(keys[0], keys[1], t) : continueChord(keys.back(), keys[keys.size() - 2], t);
}

TimeRange Curve::timeRange() const
{
    return keys.empty() ? TimeRange{} : TimeRange{keys.front().time, keys.back().time};
}

TimeRange VectorCurve::timeRange() const
{
    TimeRange range = channels[0].timeRange();
    for (const Curve &channel : channels) {
        range.begin = std::min(range.begin, channel.timeRange().begin);
        range.end = std::max(range.end, channel.timeRange().end);
    }
    return range;
}

std::size_t VectorCurve::keyCount() const
{
    return channels[0].keys.size() + channels[1].keys.size() + channels[2].keys.size();
}

} // namespace dryfire

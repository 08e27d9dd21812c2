#include "core/model/TangentEdits.h"

#include "core/model/Limits.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

/// The length of the segment on that side, or of the other one for an end key.
double spanBeside(const Curve &curve, std::size_t index, HandleSide side)
{
    const std::vector<CurveKey> &keys = curve.keys;
    if (keys.size() < 2)
        return 1;
    const std::size_t end = std::clamp<std::size_t>(side == HandleSide::Leave ? index + 1 : index, 1, keys.size() - 1);
    return double(keys[end].time) - keys[end - 1].time;
}

void takeOverTangents(CurveKey &key)
{
    if (key.tangentMode != TangentMode::Break)
        key.tangentMode = TangentMode::User;
}

void applySlope(CurveKey &key, HandleSide side, double slope)
{
    takeOverTangents(key);
    const auto limited = float(std::clamp(slope, -limits::keyMagnitude, limits::keyMagnitude));
    if (side == HandleSide::Arrive || key.tangentMode == TangentMode::User)
        key.arriveTangent = limited;
    if (side == HandleSide::Leave || key.tangentMode == TangentMode::User)
        key.leaveTangent = limited;
}

} // namespace

bool hasHandle(const Curve &curve, std::size_t index, HandleSide side)
{
    if (side == HandleSide::Arrive ? index == 0 : index + 1 >= curve.keys.size())
        return false;
    const Interpolation segment = curve.keys[side == HandleSide::Arrive ? index - 1 : index].interpolation;
    return segment == Interpolation::Cubic || segment == Interpolation::None;
}

bool isWeighted(const CurveKey &key, HandleSide side)
{
    return side == HandleSide::Arrive ? key.hasArriveWeight() : key.hasLeaveWeight();
}

CurvePoint handleOffset(const Curve &curve, std::size_t index, HandleSide side)
{
    const double span = spanBeside(curve, index, side);
    if (side == HandleSide::Leave)
        return leaveHandle(curve.keys[index], span);
    const CurvePoint forward = arriveHandle(curve.keys[index], span);
    return {-forward.time, -forward.value};
}

void moveHandle(VectorCurve &curve, KeyRef key, HandleSide side, CurvePoint offset)
{
    const double sign = side == HandleSide::Leave ? 1 : -1;
    // A handle cannot cross its key: it stops just short of vertical.
    const double reach = std::max(sign * offset.time, 1e-4);
    changeKeys(curve, {key}, [&](CurveKey &changed, KeyRef) {
        applySlope(changed, side, sign * offset.value / reach);
        if (isWeighted(changed, side))
            (side == HandleSide::Arrive ? changed.arriveWeight : changed.leaveWeight) =
                float(std::hypot(reach, offset.value));
    });
}

void setSlope(VectorCurve &curve, const KeySet &keys, HandleSide side, double slope)
{
    changeKeys(curve, keys, [&](CurveKey &key, KeyRef) { applySlope(key, side, slope); });
}

void setInterpolation(VectorCurve &curve, const KeySet &keys, Interpolation interpolation)
{
    changeKeys(curve, keys, [&](CurveKey &key, KeyRef) { key.interpolation = interpolation; });
}

void setTangentMode(VectorCurve &curve, const KeySet &keys, TangentMode mode)
{
    changeKeys(curve, keys, [&](CurveKey &key, KeyRef) {
        key.interpolation = Interpolation::Cubic;
        key.tangentMode = mode;
        if (mode == TangentMode::User)
            key.arriveTangent = key.leaveTangent;
    });
}

void setWeightMode(VectorCurve &curve, const KeySet &keys, WeightMode mode)
{
    changeKeys(curve, keys, [&](CurveKey &key, KeyRef ref) {
        const auto length = [&](HandleSide side) {
            const CurvePoint offset = handleOffset(curve.channels[ref.channel], ref.index, side);
            return float(std::hypot(offset.time, offset.value));
        };
        if (mode != WeightMode::None) {
            key.arriveWeight = length(HandleSide::Arrive);
            key.leaveWeight = length(HandleSide::Leave);
        }
        key.weightMode = mode;
    });
}

void flattenTangents(VectorCurve &curve, const KeySet &keys)
{
    changeKeys(curve, keys, [](CurveKey &key, KeyRef) {
        takeOverTangents(key);
        key.arriveTangent = key.leaveTangent = 0;
    });
}

void straightenTangents(VectorCurve &curve, const KeySet &keys)
{
    changeKeys(curve, keys, [](CurveKey &key, KeyRef) {
        takeOverTangents(key);
        key.arriveTangent = key.leaveTangent = (key.arriveTangent + key.leaveTangent) / 2;
    });
}

} // namespace dryfire

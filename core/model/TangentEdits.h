#pragma once

#include "core/model/KeyEdits.h"

namespace dryfire {

enum class HandleSide { Arrive, Leave };

/// Whether that side of the key borders a cubic segment, so that its tangent matters.
bool hasHandle(const Curve &curve, std::size_t index, HandleSide side);
bool isWeighted(const CurveKey &key, HandleSide side);
/// The offset from the key to the handle's tip, which points back in time on the arrive side. Call it only if
/// hasHandle() is true.
CurvePoint handleOffset(const Curve &curve, std::size_t index, HandleSide side);

/// Points a handle at `offset` from its key. Unless the key is broken the other side turns with it.
void moveHandle(VectorCurve &curve, KeyRef key, HandleSide side, CurvePoint offset);
void setSlope(VectorCurve &curve, const KeySet &keys, HandleSide side, double slope);

void setInterpolation(VectorCurve &curve, const KeySet &keys, Interpolation interpolation);
/// Also makes the keys cubic, as Unreal's buttons do.
void setTangentMode(VectorCurve &curve, const KeySet &keys, TangentMode mode);
/// A side that gains a weight gets the one that keeps the curve's shape.
void setWeightMode(VectorCurve &curve, const KeySet &keys, WeightMode mode);
void flattenTangents(VectorCurve &curve, const KeySet &keys);
/// Gives both sides the mean of their slopes.
void straightenTangents(VectorCurve &curve, const KeySet &keys);

} // namespace dryfire

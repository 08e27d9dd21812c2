#pragma once

#include "core/mechanics/Curve.h"

#include <compare>
#include <functional>
#include <set>

// Edits to the keys of a curve. Each keeps the keys sorted and recomputes the auto tangents of the channels that it
// changes, and of no others.
namespace dryfire {

struct KeyRef
{
    std::size_t channel = 0;
    std::size_t index = 0;

    auto operator<=>(const KeyRef &) const = default;
};

using KeySet = std::set<KeyRef>;

/// Keys without a curve, per channel.
using KeyLists = std::array<std::vector<CurveKey>, channelCount>;

const CurveKey &keyAt(const VectorCurve &curve, KeyRef key);
KeyLists copyKeys(const VectorCurve &curve, const KeySet &keys);

/// Computes the automatic tangents by Unreal's rule. Never call it on load: the game plays the stored tangents, stale
/// or not.
void updateAutoTangents(Curve &curve);

/// Changes keys in ways that leave their times alone.
void changeKeys(VectorCurve &curve, const KeySet &keys, const std::function<void(CurveKey &, KeyRef)> &change);

/// Returns the new keys. Each replaces a key that was at its time.
KeySet insertKeys(VectorCurve &curve, const KeyLists &keys);
/// The new key takes its interpolation from the segment that it splits.
KeyRef addKey(VectorCurve &curve, std::size_t channel, CurvePoint at);
void deleteKeys(VectorCurve &curve, const KeySet &keys);

/// Scales about the pivot, then moves, then snaps.
struct KeyTransform
{
    CurvePoint offset = {};
    /// The time factor must be positive.
    CurvePoint scale = {1, 1};
    CurvePoint pivot = {};
    /// Grid steps; 0 does not snap.
    CurvePoint snap = {};
};

/// Handles scale with their keys. A key that lands on another replaces it. Returns where the keys are now.
KeySet transformKeys(VectorCurve &curve, const KeySet &keys, const KeyTransform &transform);

/// Multiplies each channel's values. Tangents are scaled as they are stored, so the curve keeps its exact shape.
VectorCurve scaledValues(VectorCurve curve, const std::array<double, channelCount> &factors);

struct KeyBounds
{
    CurvePoint minimum;
    CurvePoint maximum;
};

/// Needs at least one key.
KeyBounds boundsOf(const VectorCurve &curve, const KeySet &keys);

} // namespace dryfire

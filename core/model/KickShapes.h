#pragma once

#include "core/mechanics/Curve.h"
#include "core/mechanics/Rotator.h"

namespace dryfire {

enum class KickShape {
    Snap, ///< Up at once, and most of the way down soon after.
    Heavy, ///< A slower rise that hangs at the top.
    Circle, ///< Up around one side of a circle, and down around the other.
    Rise, ///< Up, and there it stays: for kick and recover.
};

/// The curve is signed so that positive pattern keys go up and right under this input scale.
VectorCurve kickCurve(KickShape shape, const Rotator &inputScale);

/// The shape, mirrored if need be to peak on the same side of zero as the curve that it replaces. A pattern that was
/// tuned for the old kick then still pulls the same way.
Curve orientedLike(Curve shape, const Curve &replaced);

} // namespace dryfire

#pragma once

#include "core/mechanics/Curve.h"
#include "core/mechanics/Rotator.h"

namespace dryfire {

enum class KickShape {
    Snap, ///< It rises at once, and is most of the way down soon after.
    Heavy, ///< It rises more slowly, and hangs at the top.
    Circle, ///< It goes up one side of a circle, and down the other.
    Rise, ///< It rises and stays there, as kick and recover needs.
};

/// The curve is signed so that positive pattern keys go up and right under this input scale.
VectorCurve kickCurve(KickShape shape, const Rotator &inputScale);

/// The shape, mirrored if need be to peak on the same side of zero as the curve that it replaces. A pattern that was
/// tuned for the old kick then still pulls the same way.
Curve orientedLike(Curve shape, const Curve &replaced);

} // namespace dryfire

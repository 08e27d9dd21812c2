#pragma once

#include "core/mechanics/ControlShake.h"

namespace dryfire {

struct AimPunchSettings
{
    /// The punch's length in seconds. At 0 or less the punch loops for ever in place of the sway.
    double duration = 0;
    double baseMagnitude = 0;
    double criticalMagnitude = 0;

    bool operator==(const AimPunchSettings &) const = default;
};

enum class HitSeverity { Normal, Critical };

/// A hit's direction, as its dot products with the victim's forward and right axes.
struct HitDirection
{
    double forward = 0;
    double right = 0;

    bool operator==(const HitDirection &) const = default;
};

/// The magnitude is shared between pitch and yaw by direction. A hit from straight above or below has none.
ControlShake aimPunchShake(const VectorCurve *curve, const AimPunchSettings &settings, HitDirection direction,
                           HitSeverity severity);

} // namespace dryfire

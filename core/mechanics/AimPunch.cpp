#include "core/mechanics/AimPunch.h"

#include <cmath>

namespace dryfire {

ControlShake aimPunchShake(const VectorCurve *curve, const AimPunchSettings &settings, HitDirection direction,
                           HitSeverity severity)
{
    const double magnitude = severity == HitSeverity::Critical ? settings.criticalMagnitude : settings.baseMagnitude;
    const double length = std::hypot(direction.forward, direction.right);
    const double share = length > 1e-4 ? magnitude / length : 0;
    return {curve, settings.duration, {direction.forward * share, direction.right * share, 0}};
}

} // namespace dryfire

#pragma once

#include "core/mechanics/Rotator.h"

namespace dryfire {

/// A point on a wall that faces the shooter, in centimetres from the point of aim.
struct WallPoint
{
    double right = 0;
    double up = 0;
};

/// Where a bullet hits a wall `range` centimetres away. Angles are held within 80 degrees, to stay on the wall.
WallPoint wallPoint(const Rotator &aim, double range);
Rotator aimAtWallPoint(WallPoint point, double range);

/// The angle in degrees between two holes, as measured on a chart of pitch against yaw.
double angleBetween(const Rotator &a, const Rotator &b);

} // namespace dryfire

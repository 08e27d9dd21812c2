#pragma once

#include "core/mechanics/Walking.h"

namespace dryfire {

/// Anything that is deeper than this many centimetres is a platform, and not cover.
constexpr double deepestCover = 200;

/// What stands behind the face of a wall.
struct Obstacle
{
    /// It is in centimetres over the floor before it, and is 0 where no top was found within the height of cover.
    double height = 0;
    /// Its top rises or falls along the wall, as beside stairs.
    bool slopesAlongWall = false;
    /// It is given only where the obstacle has the height and the depth of cover.
    std::optional<Vector> floorBehind = {};
};

/// `front` is on the wall's face at the height of the floor, and `across` is level and leads into the wall.
Obstacle measureObstacle(const CollisionWorld &world, const Capsule &capsule, const Vector &front,
                         const Vector &across);

} // namespace dryfire

#include "core/analysis/audit/Obstacle.h"

namespace dryfire {

namespace {

constexpr double lowestCover = 50;
constexpr double highestCover = 196;

double heightOver(const CollisionWorld &world, const Vector &floor)
{
    const Vector reach = (highestCover + 1) * Vector::UnitZ();
    const std::optional<Hit> top = probeLevel(world, floor + reach, -reach).hit;
    return top ? top->impactPoint.z() - floor.z() : 0;
}

std::optional<Vector> findFloorBehind(const CollisionWorld &world, const Capsule &capsule, const Vector &front,
                                      const Vector &across, double frontHeight)
{
    constexpr int stride = 4;
    double highest = frontHeight;
    for (int depth = 2 + stride; depth <= deepestCover + stride; depth += stride) {
        if (const double height = heightOver(world, front + depth * across); height >= lowestCover - stride) {
            highest = std::max(highest, height);
            continue;
        }
        const Vector behind = front + (depth + capsule.radius + 2) * across;
        // The plinth of a pillar or the sill of a wall looks like cover from above, but leaves no room over it.
        const Vector over = (highest + capsule.radius + 2) * Vector::UnitZ();
        if (highest > highestCover
            || world.sweepSphere(front + over, front + over + depth * across, capsule.radius, levelOnly))
            return {};
        const std::optional<Hit> floor =
            probeLevel(world, behind + lowestCover * Vector::UnitZ(), -(lowestCover + highestCover) * Vector::UnitZ())
                .hit;
        return floor && !floor->startsInside ? std::optional(floor->impactPoint) : std::nullopt;
    }
    return {};
}

} // namespace

Obstacle measureObstacle(const CollisionWorld &world, const Capsule &capsule, const Vector &front, const Vector &across)
{
    Obstacle obstacle{heightOver(world, front + 2 * across)};
    const auto differs = [&](const Vector &side) {
        const double other = heightOver(world, front + 2 * across + side);
        return other > 1 && std::abs(other - obstacle.height) > 3;
    };
    const Vector along = 60 * cross(across, Vector::UnitZ());
    obstacle.slopesAlongWall = differs(along) || differs(-along);
    if (obstacle.height >= lowestCover && obstacle.height <= highestCover
        && !probeLevel(world, front + (obstacle.height + 2) * Vector::UnitZ() - 5 * across, 7 * across).hit)
        obstacle.floorBehind = findFloorBehind(world, capsule, front, across, obstacle.height);
    return obstacle;
}

} // namespace dryfire

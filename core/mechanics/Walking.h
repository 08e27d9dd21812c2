#pragma once

#include "core/mechanics/Collision.h"

#include <algorithm>
#include <cstdint>

namespace dryfire {

// How a capsule walks over a level. Pawns are ignored, and nothing allocates.

struct Walker
{
    Capsule capsule;
    /// The highest step in centimetres, and the steepest slope in degrees.
    double stepHeight = 45;
    double maxSlope = 44.77;

    /// Two places that are this far apart cannot have a wall between them.
    double stride() const { return std::max(0.95 * capsule.radius, 5.0); }
};

/// A place where the capsule rests.
struct Footing
{
    /// It is under the capsule's centre, at the height at which the capsule touches the ground.
    Vector feet = Vector::Zero();
    /// Where the capsule touches the ground. On an edge or a slope, that is off to one side.
    Vector contact = Vector::Zero();
    double centreHeight = 0;
    ObjectId ground = ObjectId::None;

    Vector centre() const { return {feet.x(), feet.y(), centreHeight}; }
    bool operator==(const Footing &) const = default;
};

enum class WalkEnd {
    Arrived,
    Blocked,
    /// The walker has gone over an edge that is higher than a step, and has landed.
    Dropped,
    /// There was nothing to land on.
    Fell,
    /// The capsule has slid down until it is held between slopes that are too steep to stand on.
    Wedged,
};

struct WalkResult
{
    WalkEnd end = WalkEnd::Arrived;
    /// The last place that was reached on foot, and the landing of a drop.
    Footing last;
    Footing landing = {};
    /// What is in the way of a walk that is blocked.
    Vector obstacle = Vector::Zero();
    ObjectId object = ObjectId::None;
};

/// Lowers the capsule at a point, from a step above it to `depth` below it. A wall that it grazes pushes it aside.
/// Gives nothing where it does not fit, or finds no ground that it can stand on.
std::optional<Footing> standAt(const CollisionWorld &world, const Walker &walker, const Vector &point, double depth);

/// Walks towards a point, whose height does not matter, and slides along what it meets.
WalkResult walkTowards(const CollisionWorld &world, const Walker &walker, const Footing &from, const Vector &target);

/// Lets the capsule fall from where its lowest point is, and slide down what is too steep. The walk ends as Blocked if
/// the capsule does not fit on the way.
WalkResult fallFrom(const CollisionWorld &world, const Walker &walker, const Vector &bottom);

/// Moves a capsule that hangs on an edge outwards until it falls, which finds a hole that is hardly wider than it is.
/// Gives nothing if it ends no more than a step lower.
std::optional<WalkResult> rollOff(const CollisionWorld &world, const Walker &walker, const Footing &from);

/// A square of a walker's stride, by which places are told apart.
struct StrideCell
{
    std::int32_t x = 0;
    std::int32_t y = 0;

    static StrideCell of(const Walker &walker, const Vector &point);
    Vector centre(const Walker &walker) const { return Vector(x + 0.5, y + 0.5, 0) * walker.stride(); }
    std::uint64_t key() const { return std::uint64_t{std::uint32_t(x)} << 32U | std::uint32_t(y); }
};

/// Walks into each of the neighbouring cells, and tells `visit` of each walk. The diagonals are tried only beside an
/// obstacle or an edge, where they find narrow ways.
template <typename Visit>
void walkAround(const CollisionWorld &world, const Walker &walker, const Footing &from, const Visit &visit)
{
    const StrideCell cell = StrideCell::of(walker, from.feet);
    bool isOpen = true;
    for (int index = 0;
         const StrideCell step : {StrideCell{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        if (index++ == 4 && isOpen)
            return;
        const WalkResult walk =
            walkTowards(world, walker, from, StrideCell{cell.x + step.x, cell.y + step.y}.centre(walker));
        isOpen = isOpen && walk.end == WalkEnd::Arrived;
        visit(walk);
    }
}

/// The level part of the way from one point to another.
inline Vector levelOffset(const Vector &from, const Vector &to)
{
    return {to.x() - from.x(), to.y() - from.y(), 0};
}

} // namespace dryfire

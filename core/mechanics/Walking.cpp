#include "core/mechanics/Walking.h"

#include "core/mechanics/Angles.h"

#include <cmath>

namespace dryfire {

namespace {

/// The capsule is kept this many centimetres from what it touches.
constexpr double skin = 0.05;
constexpr double longestFall = 100'000;

/// What became of lowering the capsule at one point.
struct Lowering
{
    enum class Outcome { Stands, Obstructed, Steep, NoGround };

    Outcome outcome = Outcome::NoGround;
    /// Where it is obstructed, the contact and the ground are those of the obstacle.
    Footing footing = {};
};

bool isWalkable(const CollisionWorld &world, const Walker &walker, const Hit &hit)
{
    const double leastCosine = std::cos(radians(walker.maxSlope)) - 1e-9;
    if (hit.normal.z() >= leastCosine)
        return true;
    // On the edge of a step, it is the tread that counts.
    const Vector onTread = hit.impactPoint + 0.25 * levelOffset(hit.location, hit.impactPoint).normalized();
    const std::optional<Hit> tread = probeLevel(world, onTread + Vector::UnitZ(), -2 * Vector::UnitZ()).hit;
    return tread && !tread->startsInside && tread->impactNormal.z() >= leastCosine;
}

/// The point's height is that of the ground which the walker comes from.
Lowering lower(const CollisionWorld &world, const Walker &walker, const Vector &point, double depth)
{
    using enum Lowering::Outcome;
    const double radius = walker.capsule.radius;
    // The foot starts no higher than the head of the capsule would be.
    const double lift = std::min(walker.stepHeight, std::max(2 * walker.capsule.halfAxis(), radius / 2));
    const std::optional<Hit> hit = world.sweepSphere(point + (lift + radius + skin) * Vector::UnitZ(),
                                                     point - depth * Vector::UnitZ(), radius, levelOnly);
    if (!hit)
        return {};
    Footing footing{{point.x(), point.y(), hit->impactPoint.z()},
                    hit->impactPoint,
                    hit->location.z() + walker.capsule.halfAxis(),
                    hit->object};
    if (hit->startsInside || footing.feet.z() > point.z() + walker.stepHeight + skin)
        return {Obstructed, footing};
    if (!isWalkable(world, walker, *hit))
        return {Steep, footing};
    const std::optional<Overlap> overlap =
        world.overlapCapsule(footing.centre() + skin * Vector::UnitZ(), walker.capsule, levelOnly);
    if (overlap) {
        footing.contact = overlap->point;
        footing.ground = overlap->object;
    }
    return {overlap ? Obstructed : Stands, footing};
}

/// Moves a point level and away from another, until a capsule there clears it.
Vector clearOf(const Walker &walker, const Vector &point, const Vector &obstacle)
{
    const Vector away = levelOffset(obstacle, point);
    return point + std::max(0.0, walker.capsule.radius + skin - away.norm()) * away.normalized();
}

/// A capsule that comes down on a steep face or a corner slides off it.
Lowering slideDown(const CollisionWorld &world, const Walker &walker, Lowering lowering)
{
    constexpr int mostSlides = 200;
    for (int slide = 0; slide < mostSlides && lowering.outcome == Lowering::Outcome::Steep; ++slide) {
        const Footing above = lowering.footing;
        Vector next = clearOf(walker, above.feet, above.contact);
        next.z() = above.centreHeight - walker.capsule.reach() - walker.stepHeight + 1;
        lowering = lower(world, walker, next, longestFall);
        if (lowering.outcome == Lowering::Outcome::Steep && lowering.footing.centreHeight >= above.centreHeight)
            break;
    }
    return lowering;
}

/// Takes one short step, which an obstacle may turn aside.
WalkResult stepTo(const CollisionWorld &world, const Walker &walker, const Footing &from, Vector point)
{
    using enum Lowering::Outcome;
    const double length = levelOffset(from.feet, point).norm();
    WalkResult walk{WalkEnd::Blocked, from};
    for (int push = 0; push < 4 && levelOffset(from.feet, point).norm() <= 1.2 * length; ++push) {
        Lowering lowering = lower(world, walker, point, longestFall);
        const bool goesDown = lowering.outcome == NoGround || lowering.footing.centreHeight < from.centreHeight - skin;
        const bool slides = lowering.outcome == Steep && goesDown;
        if (lowering.outcome == Stands && lowering.footing.feet.z() >= from.feet.z() - walker.stepHeight - skin) {
            walk.end = push == 0 ? WalkEnd::Arrived : WalkEnd::Blocked;
            walk.last = lowering.footing;
            return walk;
        }
        if (lowering.outcome == Stands || lowering.outcome == NoGround || slides) {
            // The whole capsule must get over the edge before it can fall.
            if (const std::optional<Overlap> overlap =
                    world.overlapCapsule({point.x(), point.y(), from.centreHeight + skin}, walker.capsule, levelOnly))
                lowering = {Obstructed, {point, overlap->point, 0, overlap->object}};
            else if (const Lowering landing = slideDown(world, walker, lowering);
                     landing.outcome == Stands || landing.outcome == NoGround)
                return {landing.outcome == Stands ? WalkEnd::Dropped : WalkEnd::Fell, from, landing.footing};
        }
        if (push == 0) {
            walk.obstacle = lowering.footing.contact;
            walk.object = lowering.footing.ground;
        }
        point = clearOf(walker, point, lowering.footing.contact);
    }
    return walk;
}

} // namespace

StrideCell StrideCell::of(const Walker &walker, const Vector &point)
{
    return {std::int32_t(std::floor(point.x() / walker.stride())),
            std::int32_t(std::floor(point.y() / walker.stride()))};
}

std::optional<Footing> standAt(const CollisionWorld &world, const Walker &walker, const Vector &point, double depth)
{
    Vector tried = point;
    for (int push = 0; push < 4; ++push) {
        const Lowering lowering = lower(world, walker, tried, depth);
        if (lowering.outcome == Lowering::Outcome::Stands)
            return lowering.footing;
        if (lowering.outcome == Lowering::Outcome::NoGround)
            break;
        tried = clearOf(walker, tried, lowering.footing.contact);
    }
    return {};
}

WalkResult walkTowards(const CollisionWorld &world, const Walker &walker, const Footing &from, const Vector &target)
{
    const Vector whole = levelOffset(from.feet, target);
    // Over open floor, one stride needs no steps in between.
    if (whole.norm() <= 1.5 * walker.stride()
        && !world.sweepSphere(from.centre(), from.centre() + whole, walker.capsule.radius, levelOnly)) {
        if (const Lowering end = lower(world, walker, from.feet + whole, walker.stepHeight);
            end.outcome == Lowering::Outcome::Stands
            && std::abs(end.footing.feet.z() - from.feet.z()) <= walker.stepHeight / 2)
            return {WalkEnd::Arrived, end.footing};
    }

    const double stepLength = walker.stride() / 4;
    WalkResult walk{WalkEnd::Arrived, from};
    for (int steps = int(whole.norm() / stepLength) + 8; steps > 0; --steps) {
        const Vector left = levelOffset(walk.last.feet, target);
        if (left.norm() < 1e-6)
            return {WalkEnd::Arrived, walk.last};
        const Footing before = walk.last;
        const WalkResult step =
            stepTo(world, walker, before, before.feet + std::min(stepLength, left.norm()) * left.normalized());
        if (step.end == WalkEnd::Dropped || step.end == WalkEnd::Fell)
            return step;
        walk = step.end == WalkEnd::Blocked ? step : WalkResult{walk.end, step.last, {}, walk.obstacle, walk.object};
        if (step.end == WalkEnd::Blocked && levelOffset(before.feet, step.last.feet).norm() < stepLength / 20)
            break;
    }
    return walk;
}

} // namespace dryfire

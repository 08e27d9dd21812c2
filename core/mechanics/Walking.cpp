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
    enum class Outcome { Stands, Obstructed, Steep, Wedged, NoGround };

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

/// Sweeps the foot down from where the capsule's lowest point is. Ground above `highest` is an obstacle.
Lowering lowerFoot(const CollisionWorld &world, const Walker &walker, const Vector &bottom, double depth,
                   double highest)
{
    using enum Lowering::Outcome;
    const double radius = walker.capsule.radius;
    const std::optional<Hit> hit = world.sweepSphere(bottom + (radius + skin) * Vector::UnitZ(),
                                                     bottom - depth * Vector::UnitZ(), radius, levelOnly);
    if (!hit)
        return {NoGround, {bottom}};
    Footing footing{{bottom.x(), bottom.y(), hit->impactPoint.z()},
                    hit->impactPoint,
                    hit->location.z() + walker.capsule.halfAxis(),
                    hit->object};
    if (hit->startsInside || footing.feet.z() > highest + skin)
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

/// The point's height is that of the ground which the walker comes from.
Lowering lower(const CollisionWorld &world, const Walker &walker, const Vector &point, double depth)
{
    const double headroom = 2 * walker.capsule.halfAxis();
    const auto lowerBy = [&](double lift) {
        return lowerFoot(world, walker, point + lift * Vector::UnitZ(), lift + depth, point.z() + walker.stepHeight);
    };
    const Lowering lowering = lowerBy(walker.stepHeight);
    // The foot of a short capsule has then started higher than its head would be, where there may be a ceiling.
    const bool hasMetCeiling = lowering.outcome == Lowering::Outcome::Obstructed && headroom < walker.stepHeight
        && lowering.footing.contact.z() > point.z() + 2 * walker.capsule.reach();
    return hasMetCeiling ? lowerBy(headroom) : lowering;
}

/// Moves a point level and away from another, until a capsule there clears it.
Vector clearOf(const Walker &walker, const Vector &point, const Vector &obstacle)
{
    const Vector away = levelOffset(obstacle, point);
    return point + std::max(0.0, walker.capsule.radius + skin - away.norm()) * away.normalized();
}

/// Lowers the capsule again, beside what it has touched.
Lowering lowerBeside(const CollisionWorld &world, const Walker &walker, const Footing &above)
{
    Vector next = clearOf(walker, above.feet, above.contact);
    next.z() = above.centreHeight - walker.capsule.reach() + 1;
    return lowerFoot(world, walker, next, longestFall, above.centreHeight);
}

/// A capsule that comes down on a steep face or a corner slides off it.
Lowering slideDown(const CollisionWorld &world, const Walker &walker, Lowering lowering)
{
    using enum Lowering::Outcome;
    constexpr int mostSlides = 400;
    // Between two faces it is passed back and forth, which may still carry it down along the crease.
    constexpr int mostWithoutHeadway = 6;
    Footing lowest = lowering.footing;
    for (int slide = 0, stalls = 0; slide < mostSlides && lowering.outcome == Steep; ++slide) {
        Footing above = lowering.footing;
        lowering = lowerBeside(world, walker, above);
        if (lowering.outcome == Obstructed) {
            // The face opposite is in the way, so the foot starts higher and comes down on that.
            above.centreHeight += walker.capsule.radius;
            lowering = lowerBeside(world, walker, above);
        }
        if (lowering.outcome == Steep && lowering.footing.centreHeight < lowest.centreHeight - skin) {
            lowest = lowering.footing;
            stalls = 0;
        } else if (lowering.outcome == Obstructed || (lowering.outcome == Steep && ++stalls > mostWithoutHeadway)) {
            const bool fits =
                !world.overlapCapsule(lowest.centre() + skin * Vector::UnitZ(), walker.capsule, levelOnly);
            return {fits ? Wedged : Obstructed, lowest};
        }
    }
    return lowering;
}

/// Gives Blocked for a capsule that has found no place.
WalkEnd endOfFall(const Lowering &landing)
{
    using enum Lowering::Outcome;
    return landing.outcome == Stands  ? WalkEnd::Dropped
        : landing.outcome == Wedged   ? WalkEnd::Wedged
        : landing.outcome == NoGround ? WalkEnd::Fell
                                      : WalkEnd::Blocked;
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
                     landing.outcome == Wedged && landing.footing.centreHeight >= from.centreHeight - walker.stepHeight)
                // A shallow groove is walked through.
                return {WalkEnd::Arrived,
                        {{point.x(), point.y(), from.feet.z()},
                         lowering.footing.contact,
                         lowering.footing.centreHeight,
                         lowering.footing.ground}};
            else if (endOfFall(landing) != WalkEnd::Blocked)
                return {endOfFall(landing), from, landing.footing};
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
    // Over open floor, one stride needs no steps in between, unless it goes from one side of a slot to the other.
    if (whole.norm() <= 1.5 * walker.stride()
        && !world.sweepSphere(from.centre(), from.centre() + whole, walker.capsule.radius, levelOnly)) {
        if (const Lowering end = lower(world, walker, from.feet + whole, walker.stepHeight);
            end.outcome == Lowering::Outcome::Stands
            && std::abs(end.footing.feet.z() - from.feet.z()) <= walker.stepHeight / 2
            && levelOffset(from.contact, end.footing.contact).norm() < 2 * walker.capsule.radius)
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
        if (step.end != WalkEnd::Arrived && step.end != WalkEnd::Blocked)
            return step;
        walk = step.end == WalkEnd::Blocked ? step : WalkResult{walk.end, step.last, {}, walk.obstacle, walk.object};
        if (step.end == WalkEnd::Blocked && levelOffset(before.feet, step.last.feet).norm() < stepLength / 20)
            break;
    }
    return walk;
}

WalkResult fallFrom(const CollisionWorld &world, const Walker &walker, const Vector &bottom)
{
    const Lowering landing =
        slideDown(world, walker, lowerFoot(world, walker, bottom, longestFall, bottom.z() + walker.capsule.radius));
    return {endOfFall(landing), {}, landing.footing};
}

std::optional<WalkResult> rollOff(const CollisionWorld &world, const Walker &walker, const Footing &from)
{
    constexpr int mostEdges = 4;
    Footing hanging = from;
    for (int edge = 0;
         edge < mostEdges && levelOffset(hanging.contact, hanging.feet).norm() > walker.capsule.radius / 2; ++edge) {
        // The foot starts at the height of the rim, since another side of the hole may be in its way further down.
        hanging.centreHeight = from.feet.z() + walker.capsule.reach();
        const Lowering next = lowerBeside(world, walker, hanging);
        if (next.outcome == Lowering::Outcome::Stands
            && next.footing.feet.z() >= from.feet.z() - walker.stepHeight - skin) {
            // Only another side of the same hole is worth rolling off in turn.
            if (std::abs(next.footing.feet.z() - from.feet.z()) > 2)
                break;
            hanging = next.footing;
            continue;
        }
        const Vector over(next.footing.feet.x(), next.footing.feet.y(), from.centreHeight + skin);
        if (next.outcome == Lowering::Outcome::Obstructed || world.overlapCapsule(over, walker.capsule, levelOnly))
            break;
        const Lowering landing = slideDown(world, walker, next);
        const bool isDeep = landing.outcome == Lowering::Outcome::NoGround
            || landing.footing.centreHeight < from.centreHeight - walker.stepHeight;
        return isDeep && endOfFall(landing) != WalkEnd::Blocked
            ? std::optional(WalkResult{endOfFall(landing), from, landing.footing})
            : std::nullopt;
    }
    return {};
}

} // namespace dryfire

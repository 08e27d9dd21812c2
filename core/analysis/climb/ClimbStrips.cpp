#include "core/analysis/climb/ClimbStrips.h"

namespace dryfire {

namespace {

/// The distance between samples, in centimetres. A range shorter than the step may be missed.
constexpr double stripStep = 2;
constexpr double stripReach = 400;

using Predicate = std::function<bool(double)>;

/// The last value at which it holds, going from one where it does to one where it does not.
double boundaryOf(const Predicate &holds, double inside, double outside)
{
    for (int halving = 0; halving < 12; ++halving) {
        const double middle = (inside + outside) / 2;
        (holds(middle) ? inside : outside) = middle;
    }
    return inside;
}

void addRanges(ClimbCheck check, const Predicate &passes, double begin, double end, std::vector<PassRange> &ranges)
{
    const int steps = std::max(1, int(std::ceil((end - begin) / stripStep)));
    bool passedBefore = false;
    for (int step = 0; step <= steps; ++step) {
        const double here = std::lerp(begin, end, double(step) / steps);
        const double before = std::lerp(begin, end, double(std::max(0, step - 1)) / steps);
        const bool passesHere = passes(here);
        if (passesHere && !passedBefore)
            ranges.push_back({check, boundaryOf(passes, here, before), end});
        else if (!passesHere && passedBefore)
            ranges.back().end = boundaryOf(passes, before, here);
        passedBefore = passesHere;
    }
}

std::optional<Hit> groundAround(const CollisionWorld &world, const Vector &foot, double stepHeight)
{
    const std::optional<Hit> hit =
        probeLevel(world, foot + stepHeight * Vector::UnitZ(), -2 * stepHeight * Vector::UnitZ()).hit;
    return hit && !hit->startsInside ? hit : std::nullopt;
}

struct Walk
{
    /// The points on the ground, which do not include the start.
    std::vector<Vector> ground;
    /// How far the capsule's centre gets.
    double length = stripReach;
    std::optional<double> obstacle = {};
};

Walk walkFrom(const CollisionWorld &world, Vector foot, const Vector &direction, double radius, double stepHeight)
{
    Walk walk;
    for (int step = 0; step * stripStep < stripReach; ++step) {
        const double walked = step * stripStep;
        const Vector knee = foot + stepHeight * Vector::UnitZ();
        const std::optional<Hit> wall = probeLevel(world, knee, (radius + stripStep) * direction).hit;
        if (wall && wall->impactNormal.z() < 0.7) {
            walk.obstacle = walked + (wall->location - knee).norm();
            walk.length = std::max(0.0, *walk.obstacle - radius);
            break;
        }
        const std::optional<Hit> ground = groundAround(world, foot + stripStep * direction, stepHeight);
        if (!ground) {
            walk.length =
                walked
                + boundaryOf(
                    [&](double more) { return groundAround(world, foot + more * direction, stepHeight).has_value(); },
                    0, stripStep);
            walk.obstacle = walk.length;
            break;
        }
        foot = ground->impactPoint;
        walk.ground.push_back(foot);
    }
    return walk;
}

} // namespace

ApproachStrip surveyApproach(const CollisionWorld &world, const ClimbReview &review, double stepHeight)
{
    // Even a character that takes no steps follows a slope.
    stepHeight = std::max(stepHeight, 2 * stripStep + review.settings.floorGap);
    const Climber &climber = review.climber;
    const Vector foot(climber.centre.x(), climber.centre.y(), review.floorHeight);
    const Vector forward = alongPlane(climber.forward, Vector::UnitZ()).normalized();
    const std::optional<Hit> ground = groundAround(world, foot, stepHeight);
    if (!ground || (standingCentre(*ground, review.settings) - climber.centre).norm() > stepHeight)
        return {};
    const Walk back = walkFrom(world, foot, -forward, review.settings.capsule.radius, stepHeight);
    const Walk ahead = walkFrom(world, foot, forward, review.settings.capsule.radius, stepHeight);
    ApproachStrip strip{{back.ground.rbegin(), back.ground.rend()}, {}, ahead.obstacle};
    strip.ground.push_back(foot);
    strip.ground.insert(strip.ground.end(), ahead.ground.begin(), ahead.ground.end());

    for (const ClimbCheck check : climbChecks) {
        const Predicate passes = [&](double distance) {
            const double index = std::clamp(std::round(distance / stripStep) + double(back.ground.size()), 0.0,
                                            double(strip.ground.size() - 1));
            Vector spot = foot + distance * forward;
            spot.z() = strip.ground[std::size_t(index)].z();
            const std::optional<Hit> footing = groundAround(world, spot, stepHeight);
            return footing
                && passesCheck(
                       check, world,
                       {standingCentre(*footing, review.settings), climber.forward, climber.up, climber.velocity},
                       review.settings);
        };
        addRanges(check, passes, -back.length, ahead.length, strip.ranges);
    }
    return strip;
}

std::vector<PassRange> surveyWall(const CollisionWorld &world, const ClimbReview &review)
{
    Climber climber = review.climber;
    const double reach = review.settings.capsule.reach();
    const std::optional<Hit> ceiling = probeLevel(world, climber.centre, (stripReach + reach) * Vector::UnitZ()).hit;
    const double highest =
        std::max(climber.centre.z(), ceiling ? ceiling->location.z() - reach : climber.centre.z() + stripReach);
    climber.velocity = (review.settings.reachedLedge.minClimbSpeed + 1) * climber.up;
    const Predicate passes = [&](double height) {
        climber.centre.z() = review.floorHeight + height;
        return checkReachedLedge(world, climber, review.settings).passes;
    };
    std::vector<PassRange> ranges;
    addRanges(ClimbCheck::ReachedLedge, passes, reach, highest - review.floorHeight, ranges);
    return ranges;
}

} // namespace dryfire

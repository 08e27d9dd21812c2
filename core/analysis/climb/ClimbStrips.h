#pragma once

#include "core/analysis/climb/ClimbReview.h"

namespace dryfire {

/// A range along a line through the character, from which a check passes.
struct PassRange
{
    ClimbCheck check = ClimbCheck::Vault;
    /// For an approach, the ends are centimetres ahead of the character. For a wall, they are heights of the capsule's
    /// centre over the floor.
    double begin = 0;
    double end = 0;
};

/// The checks of a character who walks straight ahead and back, as far as the ground lets it.
struct ApproachStrip
{
    /// The ground at even steps. Empty for a character that does not stand.
    std::vector<Vector> ground;
    std::vector<PassRange> ranges;
    /// How far ahead the wall or edge is that ends the walk.
    std::optional<double> obstacle;
};

ApproachStrip surveyApproach(const CollisionWorld &world, const ClimbReview &review, double stepHeight);
/// The heights at which a character who climbs straight up from the floor reaches a ledge.
std::vector<PassRange> surveyWall(const CollisionWorld &world, const ClimbReview &review);

} // namespace dryfire

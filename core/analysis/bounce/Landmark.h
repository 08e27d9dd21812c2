#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// What a thrower can line the crosshair up on: an outline or a corner near it.
struct Landmark
{
    ObjectId object = ObjectId::None;
    /// How far it is from the crosshair, in degrees.
    double angle = 0;
};

/// Gives nothing where only sky or one plain face is within three degrees of the aim.
std::optional<Landmark> landmarkOf(const Level &level, const Vector &eye, const Vector &aim);
/// A sentence for a line-up.
std::string describeLandmark(const Scene &scene, const std::optional<Landmark> &landmark);

} // namespace dryfire

#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/bounce/Flight.h"

namespace dryfire {

struct BounceView
{
    /// The path is drawn in full up to this time, and faintly after it.
    double time = std::numeric_limits<double>::infinity();
    bool showsOtherRules = true;
    std::optional<std::size_t> selectedHit = {};
};

DrawList drawBounce(const Scene &scene, const BounceReview &review, const BounceView &view);
void drawPath(const Flight &flight, Colour colour, double width, DrawList &list);
double topSpeedOf(const Flight &flight);
/// The colour runs from blue at rest to red at the top speed.
Colour speedColour(double shareOfTopSpeed);
/// Leaves out a fall into the void after the last hit.
Bounds boundsOf(const Flight &flight, const Bounds &level);

} // namespace dryfire

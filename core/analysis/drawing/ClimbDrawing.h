#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/climb/ClimbStrips.h"

namespace dryfire {

Colour colourOf(ClimbCheck check);

enum class ProbeRole { MustHit, MustMiss, Unused };

struct NamedProbe
{
    ClimbCheck check;
    std::string name;
    ProbeRole role;
    Probe probe;
};

/// Every probe that was traced.
std::vector<NamedProbe> listProbes(const ClimbReview &review);

/// The probes, the vault's path and the warnings. It reads as well from the side as in 3D.
DrawList drawChecks(const Scene &scene, const ClimbReview &review);
DrawList drawStrips(const ClimbReview &review, const ApproachStrip &approach, const std::vector<PassRange> &wall);
/// The bounds of the character and of the probes that decide its checks.
Bounds boundsOf(const ClimbReview &review);

} // namespace dryfire

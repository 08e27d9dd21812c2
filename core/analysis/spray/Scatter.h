#pragma once

#include "core/analysis/spray/Spray.h"

namespace dryfire {

/// How a weapon's randomness scatters each shot of its magazine around its hole.
struct Scatter
{
    static constexpr int seeds = 200;

    struct OfShot
    {
        /// Where the shot lands for each seed, from seed 0 up.
        std::vector<Rotator> offsets;
        /// The half axes of the ellipses that hold 50% and 95% of them.
        Rotator half = {};
        Rotator most = {};
    };

    /// This is empty for a weapon without randomness.
    std::vector<OfShot> shots;
};

Scatter scatterOf(const Project &project, const Weapon &weapon, const Stance &stance = {});

} // namespace dryfire

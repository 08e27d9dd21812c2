#pragma once

#include "core/analysis/spray/Spray.h"

namespace dryfire {

/// The aim is linear in the kicks' magnitudes. This is how far a kick of 1 moves a later shot, in degrees.
struct KickEffect
{
    int shot = 0;
    int kick = 0;
    Rotator degrees;
};

/// In the order of the shots, leaving out kicks that are over.
std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon, const std::vector<double> &times);

} // namespace dryfire

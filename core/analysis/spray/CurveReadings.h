#pragma once

#include "core/model/RecoilAssets.h"

namespace dryfire {

// A curve's file does not say how its game reads it. These are the ways that known games use, for the designer to
// choose from.

struct PlausibleReading
{
    /// It says what the curve holds and what X counts, as in "Position by burst seconds".
    std::string title;
    /// It says where pitch and yaw are read, as in "Pitch Y, yaw Z".
    std::string layout;
    /// It is a weapon that reads the curve this way. It has not been added to the project.
    Weapon weapon;
};

/// The CurveFloat that holds the other axis, going by its name, such as Horizontal for Vertical. It may be none.
AssetId partnerOf(const Project &project, AssetId curve);

/// Gives the likeliest first. Each weapon starts as a copy of `firing`, which gives its fire rate and magazine.
/// `partner` is the other axis of a CurveFloat, or none.
std::vector<PlausibleReading> plausibleReadings(const Project &project, AssetId curve, AssetId partner,
                                                const Weapon &firing);

} // namespace dryfire

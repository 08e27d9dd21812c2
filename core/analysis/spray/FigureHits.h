#pragma once

#include "core/analysis/spray/Scatter.h"
#include "core/analysis/spray/WallProjection.h"

#include <span>

// A person of 180 cm with a torso 45 cm wide, aimed at in the chest.

namespace dryfire {

/// The right half of the body, from the neck to the crotch.
std::span<const WallPoint> figureHalf();
constexpr WallPoint headCentre{0, 38};
constexpr WallPoint headRadii{9, 12};

/// Whatever is more than this many centimetres under the point of aim is limb.
constexpr double limbDepth = 48;

/// The box holds the whole figure and the point of aim.
inline bool isInFigureBox(WallPoint point)
{
    return std::abs(point.right) <= 32 && point.up <= headCentre.up + headRadii.up && point.up >= -130;
}

HitZone zoneAt(WallPoint point);

/// With randomness these are averages over the scatter's seeds.
struct FigureHits
{
    double head = 0;
    double body = 0;
};

/// For a player who does not pull against the recoil. `range` is in centimetres.
FigureHits countHits(const std::vector<Rotator> &holes, const Scatter &scatter, double range);

} // namespace dryfire

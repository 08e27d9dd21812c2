#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/audit/Reach.h"

namespace dryfire {

/// Gives a place's colour, or nothing to leave it unpainted.
using PlaceColours = std::function<std::optional<Colour>(Reach::Index)>;

/// Paints reached floor as one unbroken surface, in which the level cells of a row are joined.
FixedSolids paintFloor(const Reach &reach, const PlaceColours &colourOf);

} // namespace dryfire

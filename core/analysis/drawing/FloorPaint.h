#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/audit/Reach.h"

namespace dryfire {

/// Gives a place's colour, or nothing to leave it unpainted.
using PlaceColours = std::function<std::optional<Colour>(Reach::Index)>;

/// Tints the level's own floor where it is reached, with one box for the level cells of a row.
FixedSolids paintFloor(const Reach &reach, const PlaceColours &colourOf);

} // namespace dryfire

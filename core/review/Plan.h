#pragma once

#include "core/analysis/drawing/FloorPaint.h"
#include "core/review/Page.h"

namespace dryfire {

/// The reached floor from above, without any roof, lighter where it is higher, with a scale and with a drawing over it.
/// Where floors lie over one another, it shows the highest.
Figure planOf(const Reach &reach, const Bounds &shown, const PlaceColours &colourOf, const DrawList &drawing);

} // namespace dryfire

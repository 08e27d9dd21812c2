#pragma once

#include "core/mechanics/Vector.h"

#include <array>
#include <span>
#include <vector>

namespace dryfire {

/// Cuts a simple polygon, convex or not, into triangles that keep its winding. Each is three indices into the corners.
/// It may be a little bent, and may touch itself along the bridge to a hole.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vector> corners);

} // namespace dryfire

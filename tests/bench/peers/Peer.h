#pragma once

#include <array>
#include <functional>
#include <vector>

// Other libraries' queries, to compare ours with. They work in metres about the level's centre, as their manuals
// advise.

namespace dryfire::bench {

using Float3 = std::array<float, 3>;
/// The fraction of the move at which it first hits, or more than 1.
using PeerQuery = std::function<float(const Float3 &start, const Float3 &move)>;

// Three corners to a triangle, and both faces collide.
PeerQuery makeEmbreeRay(const std::vector<Float3> &corners);
PeerQuery makeBulletSweep(const std::vector<Float3> &corners, float radius);
PeerQuery makeJoltSweep(const std::vector<Float3> &corners, float radius);

} // namespace dryfire::bench

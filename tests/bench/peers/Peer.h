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

struct PeerSolid
{
    enum class Kind { Box, Hull, Capsule };

    Kind kind = Kind::Box;
    Float3 centre = {};
    /// This is a quaternion, with its real part last.
    std::array<float, 4> rotation = {};
    /// Only a hull does without it. A capsule stands along Z.
    Float3 halfSize = {};
    std::size_t hull = 0;
};

/// Each solid is a body of its own in the broad phase. Hulls are given by their points.
PeerQuery makeJoltSceneSweep(const std::vector<PeerSolid> &solids, const std::vector<std::vector<Float3>> &hulls,
                             float radius);

struct PeerWalker
{
    float radius = 0;
    float height = 0;
    float step = 0;
    float slopeDegrees = 0;
};

/// Builds a whole navigation mesh with its detail, from triangles whose Y is up, and gives the number of its polygons.
int buildRecastMesh(const std::vector<Float3> &corners, const PeerWalker &walker, float cell);

} // namespace dryfire::bench

#include "tests/bench/peers/Peer.h"

#include <recastnavigation/Recast.h>

#include <cmath>
#include <memory>
#include <numeric>

namespace dryfire::bench {

int buildRecastMesh(const std::vector<Float3> &corners, const PeerWalker &walker, float cell)
{
    const float layer = cell / 2;
    const int height = int(std::ceil(walker.height / layer));
    const int climb = int(walker.step / layer);
    const int count = int(corners.size());
    const float *points = corners.front().data();
    std::vector<int> indices(corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    Float3 low;
    Float3 high;
    rcCalcBounds(points, count, low.data(), high.data());
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);

    rcContext context(false);
    const std::unique_ptr<rcHeightfield, decltype(&rcFreeHeightField)> solid(rcAllocHeightfield(), rcFreeHeightField);
    rcCreateHeightfield(&context, *solid, width, depth, low.data(), high.data(), cell, layer);
    std::vector<unsigned char> areas(corners.size() / 3);
    rcMarkWalkableTriangles(&context, walker.slopeDegrees, points, count, indices.data(), count / 3, areas.data());
    rcRasterizeTriangles(&context, points, count, indices.data(), areas.data(), count / 3, *solid, climb);
    rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
    rcFilterLedgeSpans(&context, height, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, height, *solid);

    const std::unique_ptr<rcCompactHeightfield, decltype(&rcFreeCompactHeightfield)> open(rcAllocCompactHeightfield(),
                                                                                          rcFreeCompactHeightfield);
    rcBuildCompactHeightfield(&context, height, climb, *solid, *open);
    rcErodeWalkableArea(&context, int(std::ceil(walker.radius / cell)), *open);
    rcBuildDistanceField(&context, *open);
    // The remaining numbers are the usual ones of Recast's sample.
    rcBuildRegions(&context, *open, 0, 64, 400);
    const std::unique_ptr<rcContourSet, decltype(&rcFreeContourSet)> contours(rcAllocContourSet(), rcFreeContourSet);
    rcBuildContours(&context, *open, 1.3F, int(12 / cell), *contours);
    const std::unique_ptr<rcPolyMesh, decltype(&rcFreePolyMesh)> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    rcBuildPolyMesh(&context, *contours, 6, *mesh);
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                    rcFreePolyMeshDetail);
    rcBuildPolyMeshDetail(&context, *mesh, *open, 6 * cell, layer, *detail);
    return mesh->npolys;
}

} // namespace dryfire::bench

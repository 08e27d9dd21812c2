#include "tests/bench/peers/Peer.h"

#if DRYFIRE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <memory>
#include <numeric>

namespace dryfire::bench {

PeerQuery makeEmbreeRay(const std::vector<Float3> &corners)
{
    static RTCDevice device = rtcNewDevice(nullptr);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::copy(corners.begin(), corners.end(),
              static_cast<Float3 *>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                            sizeof(Float3), corners.size())));
    auto *indices = static_cast<unsigned *>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), corners.size() / 3));
    std::iota(indices, indices + corners.size(), 0U);
    rtcCommitGeometry(geometry);
    const std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
    rtcAttachGeometry(scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene.get());
    return [scene](const Float3 &start, const Float3 &move) {
        RTCRayHit query;
        query.ray = {start[0], start[1], start[2], 0, move[0], move[1], move[2], 0, 1, ~0U, 0, 0};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if DRYFIRE_EMBREE_MAJOR >= 4
        rtcIntersect1(scene.get(), &query);
#else
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcIntersect1(scene.get(), &context, &query);
#endif
        return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 2 : query.ray.tfar;
    };
}

} // namespace dryfire::bench

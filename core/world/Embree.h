#pragma once

// Hides the differences between Embree 3 and 4.
#if DRYFIRE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace dryfire::embree {

#if DRYFIRE_EMBREE_MAJOR >= 4
using Context = RTCRayQueryContext;

inline void intersect(RTCScene scene, Context &context, RTCRayHit &ray)
{
    rtcInitRayQueryContext(&context);
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.context = &context;
    rtcIntersect1(scene, &ray, &arguments);
}
#else
using Context = RTCIntersectContext;

inline void intersect(RTCScene scene, Context &context, RTCRayHit &ray)
{
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &ray);
}
#endif

} // namespace dryfire::embree

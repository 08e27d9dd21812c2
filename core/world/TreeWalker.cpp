#include "core/world/TreeWalker.h"

#if defined(DRYFIRE_AVX2) && defined(_MSC_VER)
#include <isa_availability.h>
extern "C" int __isa_available;
#endif

namespace dryfire {

namespace {

auto chooseWalk([[maybe_unused]] Instructions instructions)
{
#if defined(DRYFIRE_AVX2) && defined(_MSC_VER)
    if (instructions == Instructions::Fastest && __isa_available >= __ISA_AVAILABLE_AVX2)
        return &wide::walkWithAvx2;
#elif defined(DRYFIRE_AVX2)
    if (instructions == Instructions::Fastest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")
        && __builtin_cpu_supports("bmi"))
        return &wide::walkWithAvx2;
#endif
    return &wide::walkPortably;
}

} // namespace

TreeWalker::TreeWalker(const Bounds &bounds, Instructions instructions)
    : m_bounds(bounds)
    , m_walk(chooseWalk(instructions))
    , m_reach(bounds.low.cwiseAbs().cwiseMax(bounds.high.cwiseAbs()).norm())
{
}

} // namespace dryfire

#include "core/world/WideWalk.h"

#include <immintrin.h>

namespace dryfire::wide {

namespace {

struct AvxLanes
{
    AvxLanes() = default;
    explicit AvxLanes(float each)
        : values(_mm256_set1_ps(each))
    {
    }

    static AvxLanes of(__m256 packed)
    {
        AvxLanes lanes;
        lanes.values = packed;
        return lanes;
    }

    static AvxLanes load(const float *from) { return of(_mm256_load_ps(from)); }
    static int lowestBit(unsigned bits) { return int(_tzcnt_u32(bits)); }
    void store(float *to) const { _mm256_storeu_ps(to, values); }
    static void prefetch(const char *address) { _mm_prefetch(address, _MM_HINT_T0); }
    AvxLanes sqrt() const { return of(_mm256_sqrt_ps(values)); }
    AvxLanes rsqrt() const { return of(_mm256_rsqrt_ps(values)); }
    AvxLanes operator+(AvxLanes other) const { return of(_mm256_add_ps(values, other.values)); }
    AvxLanes operator-(AvxLanes other) const { return of(_mm256_sub_ps(values, other.values)); }
    AvxLanes operator*(AvxLanes other) const { return of(_mm256_mul_ps(values, other.values)); }
    AvxLanes operator/(AvxLanes other) const { return of(_mm256_div_ps(values, other.values)); }
    AvxLanes fma(AvxLanes factor, AvxLanes term) const
    {
        return of(_mm256_fmadd_ps(values, factor.values, term.values));
    }
    AvxLanes max(AvxLanes other) const { return of(_mm256_max_ps(values, other.values)); }
    AvxLanes min(AvxLanes other) const { return of(_mm256_min_ps(values, other.values)); }
    AvxLanes awayFromZero(float amount) const
    {
        return *this + of(_mm256_blendv_ps(_mm256_set1_ps(amount), _mm256_set1_ps(-amount), values));
    }
    unsigned atMost(AvxLanes other) const
    {
        return unsigned(_mm256_movemask_ps(_mm256_cmp_ps(values, other.values, _CMP_LE_OQ)));
    }

    __m256 values;
};

} // namespace

void walkWithAvx2(const Query &query)
{
    Walk<AvxLanes>(query).run();
}

} // namespace dryfire::wide

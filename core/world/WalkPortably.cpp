#include "core/world/WideWalk.h"

#include <Eigen/Core>

#include <bit>

namespace dryfire::wide {

namespace {

/// Eigen uses whichever vector instructions every processor of the build's kind has.
struct EigenLanes
{
    using Array = Eigen::Array<float, width, 1>;

    EigenLanes() = default;
    explicit EigenLanes(float each)
        : values(Array::Constant(each))
    {
    }

    template <typename Expression>
    static EigenLanes of(const Expression &expression)
    {
        EigenLanes lanes;
        lanes.values = expression;
        return lanes;
    }

    static EigenLanes load(const float *from) { return of(Eigen::Map<const Array>(from)); }
    static int lowestBit(unsigned bits) { return std::countr_zero(bits); }
    void store(float *to) const { std::copy(values.begin(), values.end(), to); }
    static void prefetch(const char *) {}
    EigenLanes sqrt() const { return of(values.sqrt()); }
    EigenLanes rsqrt() const { return of(values.rsqrt()); }
    EigenLanes operator+(const EigenLanes &other) const { return of(values + other.values); }
    EigenLanes operator-(const EigenLanes &other) const { return of(values - other.values); }
    EigenLanes operator*(const EigenLanes &other) const { return of(values * other.values); }
    EigenLanes operator/(const EigenLanes &other) const { return of(values / other.values); }
    EigenLanes fma(const EigenLanes &factor, const EigenLanes &term) const
    {
        return of(values * factor.values + term.values);
    }
    EigenLanes max(const EigenLanes &other) const { return of(values.max(other.values)); }
    EigenLanes min(const EigenLanes &other) const { return of(values.min(other.values)); }
    EigenLanes awayFromZero(float amount) const { return of((values < 0).select(values - amount, values + amount)); }

    unsigned atMost(const EigenLanes &other) const
    {
        unsigned bits = 0;
        for (unsigned lane = 0; lane < width; ++lane)
            bits |= unsigned(values[lane] <= other.values[lane]) << lane;
        return bits;
    }

    Array values;
};

} // namespace

void walkPortably(const Query &query)
{
    Walk<EigenLanes>(query).run();
}

} // namespace dryfire::wide

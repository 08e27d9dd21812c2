#pragma once

#include <cstdint>

namespace dryfire {

/// Each use of a seed's sequence starts at an index of its own, so that none disturbs another. Recoil starts at 0.
constexpr std::uint64_t playerStream = std::uint64_t{1} << 30U;
constexpr std::uint64_t spreadStream = std::uint64_t{1} << 31U;

/// The `index`th number of a seed's sequence, evenly spread from -1 up to 1. Whole-number arithmetic alone, so it is
/// the same on every platform. The mixing is SplitMix64's.
constexpr double randomSigned(std::uint32_t seed, std::uint64_t index)
{
    std::uint64_t bits = ((std::uint64_t{seed} << 32U) + index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    bits ^= bits >> 31U;
    return double(bits >> 11U) * 0x1p-52 - 1;
}

} // namespace dryfire

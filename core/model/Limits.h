#pragma once

#include <cstddef>
#include <cstdint>

/// Sizes far above real use, beyond which input is refused. docs/formats.md lists them for users.
namespace dryfire::limits {

constexpr std::int64_t textFileBytes = std::int64_t{64} << 20;
constexpr int nesting = 32;
constexpr std::size_t keysPerChannel = 100'000;
constexpr int shots = 10'000;
/// Seconds from the first shot to the last.
constexpr double firingTime = 100'000;
constexpr double frameRate = 1000;
/// The largest time or value to which an edit takes a key.
constexpr double keyMagnitude = 1e9;

} // namespace dryfire::limits

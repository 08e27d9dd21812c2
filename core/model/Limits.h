#pragma once

#include <cstddef>
#include <cstdint>

/// Sizes far above real use, beyond which input is refused. docs/formats.md lists them for users.
namespace dryfire::limits {

constexpr std::int64_t textFileBytes = std::int64_t{64} << 20;
constexpr int nesting = 32;
constexpr std::size_t keysPerChannel = 100'000;
constexpr int shots = 10'000;
constexpr int solvedShots = 2000;
/// Degrees from the point of aim, in a spray table.
constexpr double sprayAngle = 1000;
/// Seconds from the first shot to the last.
constexpr double firingTime = 100'000;
constexpr double frameRate = 1000;
/// The largest time or value to which an edit takes a key.
constexpr double keyMagnitude = 1e9;
constexpr std::int64_t triangles = 20'000'000;
/// Centimetres from the origin.
constexpr double coordinate = 1e8;
/// Of a shape, in centimetres.
constexpr double leastSize = 0.1;
/// In cm/s.
constexpr double speed = 1e7;
/// Of a projectile, in seconds.
constexpr double lifetime = 3600;
/// Of a map's grid, each with all its floors.
constexpr int surveyColumns = 2'000'000;
constexpr int surveyHeadings = 32;
constexpr int surveyFlights = 1'000'000;

} // namespace dryfire::limits

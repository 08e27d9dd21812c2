#pragma once

#include <cstddef>
#include <cstdint>

/// Sizes far above real use, beyond which input is refused. docs/formats.md lists them for users.
namespace dryfire::limits {

constexpr std::int64_t textFileBytes = std::int64_t{64} << 20;
constexpr int nesting = 32;
/// The most lines in a table, a viewkick file or pasted text. Blank ones do not count.
constexpr std::size_t lines = 1'000'000;
/// The most cells in a table, or words in a viewkick file.
constexpr std::int64_t cells = 1'000'000;
constexpr std::int64_t jsonValues = 3'000'000;
/// The longest name or other text in JSON.
constexpr std::size_t textBytes = 100'000;
constexpr std::size_t assets = 20'000;
constexpr std::size_t groupsPerSpawner = 32;
/// The most members of all spawners together.
constexpr std::int64_t members = 10'000;
constexpr std::size_t keysPerChannel = 100'000;
constexpr int shots = 10'000;
constexpr int solvedShots = 2000;
/// These bound one comparison of weapons. A step is about the work of testing one pellet at one distance.
constexpr int balanceRuns = 1'000'000;
constexpr std::size_t balanceDistances = 1000;
constexpr double balanceSteps = 1e10;
/// The largest angle from the point of aim in a spray table, in degrees.
constexpr double sprayAngle = 1000;
/// The most seconds from the first shot to the last.
constexpr double firingTime = 100'000;
constexpr double frameRate = 1000;
/// The largest time or value to which an edit takes a key.
constexpr double keyMagnitude = 1e9;
constexpr std::int64_t meshFileBytes = std::int64_t{2} << 30;
constexpr std::int64_t triangles = 20'000'000;
constexpr std::uint64_t unpackedMeshBytes = std::uint64_t{1} << 30;
constexpr std::size_t faceCorners = 10'000;
/// The largest distance from the origin along an axis, in centimetres.
constexpr double coordinate = 1e8;
/// The smallest size of a shape, in centimetres.
constexpr double leastSize = 0.1;
/// The highest speed, in cm/s.
constexpr double speed = 1e7;
/// The strongest gravity, in cm/s².
constexpr double gravity = 1e6;
/// The longest life of a projectile, in seconds.
constexpr double lifetime = 3600;
/// These count what a map has together with its sublevels and level instances.
constexpr std::size_t mapActors = 500'000;
constexpr std::size_t mapBodies = 2'000'000;
/// Beyond this, a map's landscapes are drawn more coarsely than they collide.
constexpr double drawnLandscapeTriangles = 1'000'000;
constexpr std::size_t mapLevels = 20'000;
/// How deep level instances may lie in one another.
constexpr int levelNesting = 16;
/// How long a chain of attachments, parent classes or redirectors may be.
constexpr int chainLength = 64;
constexpr std::size_t hullPoints = 10'000;
constexpr std::int64_t packageBytes = std::int64_t{2} << 30;

/// The most columns in a survey's grid, each with all its floors.
constexpr int surveyColumns = 2'000'000;
/// An audit has a place for each stride of floor, which is about six to the square metre. It stops spreading at this
/// many.
constexpr std::size_t auditPlaces = 500'000;
constexpr int surveyHeadings = 32;
constexpr int surveyFlights = 1'000'000;

} // namespace dryfire::limits

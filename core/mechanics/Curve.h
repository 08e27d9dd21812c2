#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace dryfire {

// These four enums have the numeric values of Unreal's RCIM_, RCTM_, RCTWM_ and RCCE_.
enum class Interpolation : std::uint8_t { Linear, Constant, Cubic, None };
enum class TangentMode : std::uint8_t { Auto, User, Break, None, SmartAuto };
enum class WeightMode : std::uint8_t { None, Arrive, Leave, Both };
enum class Extrapolation : std::uint8_t { Cycle, CycleWithOffset, Oscillate, Linear, Constant, None };

struct CurveKey
{
    float time = 0;
    float value = 0;
    /// Shapes the segment that leaves this key.
    Interpolation interpolation = Interpolation::Linear;
    /// Tells an editor how to maintain the tangents. Evaluation ignores it.
    TangentMode tangentMode = TangentMode::Auto;
    WeightMode weightMode = WeightMode::None;
    /// Tangents are slopes; a weight is the handle's length in (time, value) space.
    float arriveTangent = 0;
    float arriveWeight = 0;
    float leaveTangent = 0;
    float leaveWeight = 0;

    bool hasArriveWeight() const { return weightMode == WeightMode::Arrive || weightMode == WeightMode::Both; }
    bool hasLeaveWeight() const { return weightMode == WeightMode::Leave || weightMode == WeightMode::Both; }
    bool operator==(const CurveKey &) const = default;
};

struct CurvePoint
{
    double time = 0;
    double value = 0;
};

struct TimeRange
{
    double begin = 0;
    double end = 0;

    double length() const { return end - begin; }
};

/// One channel, evaluated as Unreal evaluates a rich curve.
struct Curve
{
    /// The keys are sorted by time. Two keys may share a time, which makes a jump.
    std::vector<CurveKey> keys;
    /// The value of a curve without keys; 0 when unset.
    std::optional<float> defaultValue;
    Extrapolation before = Extrapolation::Constant;
    Extrapolation after = Extrapolation::Constant;

    /// The time is rounded to a float first, as in the engine, so 0.2 lands exactly on a key at 0.2f.
    double evaluate(double time) const;
    /// The range is from 0 to 0 if the curve has no keys.
    TimeRange timeRange() const;
    bool operator==(const Curve &) const = default;
};

constexpr std::size_t channelCount = 3;

/// Unreal's CurveVector. For recoil, X is pitch, Y is yaw and Z is roll.
struct VectorCurve
{
    std::array<Curve, channelCount> channels;

    /// The union over all channels, in which an empty channel counts as 0..0.
    TimeRange timeRange() const;
    std::size_t keyCount() const;
    bool operator==(const VectorCurve &) const = default;
};

/// The offset from a key to its Bezier handle, pointing forward in time, in a segment that lasts `span`.
CurvePoint leaveHandle(const CurveKey &key, double span);
CurvePoint arriveHandle(const CurveKey &key, double span);

} // namespace dryfire

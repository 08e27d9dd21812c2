#pragma once

#include "core/mechanics/Curve.h"
#include "core/mechanics/Rotator.h"

#include <optional>
#include <vector>

namespace dryfire {

/// Two times that differ by less than this many seconds count as equal. Without it, rounding makes shots a frame late.
constexpr double timeTolerance = 1e-6;

/// What Unreal multiplies controller input by, unless legacy input scales are turned off.
constexpr Rotator legacyInputScale{-2.5, 2.5, 1};

/// Reads a curve's X, Y and Z as pitch, yaw and roll.
Rotator evaluateRotator(const VectorCurve &curve, double time);

/// A curve played over a duration and added to the player's input.
struct ControlShake
{
    /// Not owned: it must outlive the shake.
    const VectorCurve *curve = nullptr;
    /// The shake's length in seconds. At 0 or less the shake loops, and its curve runs in real seconds.
    double duration = 0;
    Rotator magnitude{1, 1, 1};

    bool isLooping() const { return duration <= 0; }
    bool isOver(double age) const { return !isLooping() && age >= duration - timeTolerance; }
    /// Exactly zero once the shake is over, whatever the curve's last key says.
    Rotator valueAt(double age) const;
};

/// Sums one player's shakes. Finished shakes give their slot to the next, so steady fire allocates nothing.
class ShakeManager
{
public:
    ShakeManager();

    /// A looping shake replaces the one that is running, unless that has the same curve. No curve, no shake.
    void start(const ControlShake &shake);
    void stopLooping();

    /// Ages all shakes and returns how their sum changed. Multiply that by the input scale, turn the view by its
    /// pitch and yaw, and give its roll to the weapon mesh alone.
    Rotator advance(double seconds);

    /// The sum as of the last advance().
    const Rotator &offset() const { return m_offset; }
    std::size_t liveCount() const { return m_live.size(); }

private:
    struct LiveShake
    {
        ControlShake shake;
        double age = 0;
    };

    std::vector<LiveShake> m_live;
    std::optional<LiveShake> m_looping;
    Rotator m_offset;
};

} // namespace dryfire

#pragma once

#include "core/mechanics/ControlShake.h"

// Recoil that is read straight from curves, without kicks.
namespace dryfire {

enum class CurveChannel { X, Y, Z };

/// What a curve's value stands for.
enum class CurveReading {
    Position, ///< It is where the aim is.
    Step, ///< It is what one shot adds.
    PerFrame, ///< It is what each frame adds, so the weapon kicks harder on a faster machine.
};

/// What a curve's X stands for.
enum class RecoilClock {
    Shots,
    BurstSeconds, ///< It counts from the burst's first shot.
    ShotSeconds, ///< It counts from the latest shot.
};

/// How the aim comes back once a burst has ended.
enum class CurveRecovery { None, Exponential, Curve };

/// A step cannot be read by the seconds since its own shot, and a frame has no shot number.
constexpr bool canBeRead(CurveReading reading, RecoilClock clock)
{
    return reading == CurveReading::Position
        || clock != (reading == CurveReading::Step ? RecoilClock::ShotSeconds : RecoilClock::Shots);
}

struct RecoilAxis
{
    CurveChannel channel = CurveChannel::X;
    /// Turns the curve's values into degrees. It includes any input scale that the game applies.
    double scale = 1;
    CurveReading reading = CurveReading::Position;

    bool operator==(const RecoilAxis &) const = default;
};

struct CurveRecoilSettings
{
    RecoilAxis pitch;
    RecoilAxis yaw{CurveChannel::Y};
    RecoilClock clock = RecoilClock::BurstSeconds;
    /// It is added to X.
    double xStart = 0;
    /// How far X goes on with each shot, on the clock of shots.
    double xStep = 1;
    /// The seconds after which a position or a per-frame curve stops. At 0 it never does.
    double length = 0;
    /// The seconds over which a shot's addition arrives. The next shot discards what has not arrived.
    double rise = 0;
    CurveRecovery recovery = CurveRecovery::None;
    /// The decay rate per second, which is the factor in exp(-speed t).
    double recoverySpeed = 10;

    /// The share of a shot's addition that has arrived at this age.
    double shareRisen(double age) const;

    bool operator==(const CurveRecoilSettings &) const = default;
};

/// The curves are not owned, and must live until another shot has been started. An axis without one stays at 0.
struct CurveRecoilData
{
    const VectorCurve *pitch = nullptr;
    const VectorCurve *yaw = nullptr;
    /// Its first channel is the share that has been recovered, over the seconds since the burst ended.
    const VectorCurve *recovery = nullptr;
    CurveRecoilSettings settings;
    /// What the caller multiplies AimDisturbance's results by. Curve recoil is in degrees already, so this is divided
    /// out.
    Rotator inputScale{1, 1, 1};

    /// The share of the recoil that is left, so many seconds after a burst has ended.
    double shareLeft(double seconds) const;
    bool isPerFrame() const;
};

/// One shot of a weapon with curve recoil.
struct CurveKick
{
    CurveRecoilData data;
    /// The number of earlier shots in the burst, and the seconds since the first of them.
    int index = 0;
    double burstAge = 0;
    /// The clocks stop and recovery begins so many seconds after this shot, unless another follows.
    double resetTime = 0.5;
    /// The degrees that randomness adds.
    Rotator random = {};
};

/// Plays one player's curve recoil. All of its angles are in degrees.
class CurveRecoil
{
public:
    void start(const CurveKick &kick);
    /// Returns how the offset has changed since the last call. A call that takes any time counts as one frame.
    Rotator advance(double seconds);

    Rotator offset() const;
    /// Whether it matters, for now, how many calls to advance() the time is divided into.
    bool countsFrames() const { return m_kick.data.isPerFrame() && m_age < m_kick.resetTime; }
    const Rotator &inputScale() const { return m_kick.data.inputScale; }

private:
    /// Both give 0 in an axis that is not read this way.
    Rotator valueAt(CurveReading reading, double x) const;
    Rotator positionAt(double age) const;

    CurveKick m_kick;
    /// The seconds since the latest shot.
    double m_age = 0;
    /// What earlier shots and frames have left.
    Rotator m_settled;
    /// What the latest shot adds in all.
    Rotator m_addition;
    Rotator m_reported;
};

} // namespace dryfire

#pragma once

#include "core/mechanics/Recoil.h"

namespace dryfire {

/// Everything that moves one player's aim: the recoil of any model, sway and aim punch.
class AimDisturbance
{
public:
    void start(const Kick &kick)
    {
        if (kick.curve)
            m_curves.start(*kick.curve);
        else if (kick.recovery)
            m_recovery.start(kick.shake, *kick.recovery);
        else
            shakes.start(kick.shake);
    }

    /// Returns the change, as ShakeManager::advance() does. Call it once a frame.
    Rotator advance(double seconds)
    {
        return shakes.advance(seconds) + m_recovery.advance(seconds)
            + dividedBy(m_curves.advance(seconds), m_curves.inputScale());
    }

    /// The player's own input, before the input scale.
    void notePull(const Rotator &pull) { m_recovery.notePull(pull); }

    /// The sum of everything, before the input scale.
    Rotator offset() const
    {
        return shakes.offset() + m_recovery.offset() + dividedBy(m_curves.offset(), m_curves.inputScale());
    }

    /// The same after the input scale, which curve recoil is not subject to.
    Rotator offsetInDegrees(const Rotator &inputScale) const
    {
        return (shakes.offset() + m_recovery.offset()) * inputScale + m_curves.offset();
    }

    /// Whether it matters, for now, how many calls to advance() the time is divided into.
    bool countsFrames() const { return m_curves.countsFrames(); }

    /// Start sway and aim punch here.
    ShakeManager shakes;

private:
    KickRecovery m_recovery;
    CurveRecoil m_curves;
};

} // namespace dryfire

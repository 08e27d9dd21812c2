#pragma once

#include "core/mechanics/Recoil.h"

namespace dryfire {

/// Everything that moves one player's aim: the kicks of either recoil model, sway and aim punch.
class AimDisturbance
{
public:
    void start(const Kick &kick)
    {
        if (kick.recovery)
            m_recovery.start(kick.shake, *kick.recovery);
        else
            shakes.start(kick.shake);
    }

    /// Returns the change, as ShakeManager::advance() does.
    Rotator advance(double seconds) { return shakes.advance(seconds) + m_recovery.advance(seconds); }
    /// The player's own input, before the input scale.
    void notePull(const Rotator &pull) { m_recovery.notePull(pull); }
    Rotator offset() const { return shakes.offset() + m_recovery.offset(); }

    /// Start sway and aim punch here.
    ShakeManager shakes;

private:
    KickRecovery m_recovery;
};

} // namespace dryfire

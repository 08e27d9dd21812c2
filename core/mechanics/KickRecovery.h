#pragma once

#include "core/mechanics/ControlShake.h"

namespace dryfire {

struct RecoverySettings
{
    /// The seconds from the end of the latest kick's rise until the aim starts to come back.
    double delay = 0.05;
    /// The decay rate per second, which is the factor in exp(-speed t). Raising it brings the aim back sooner. Roll
    /// goes with pitch.
    double pitchSpeed = 10;
    double yawSpeed = 10;
    /// The player's pull against the recoil counts as recovery already made.
    bool countsPull = false;

    bool operator==(const RecoverySettings &) const = default;
};

/// What a kick that rises and then holds adds at an age.
Rotator heldValue(const ControlShake &kick, double age);

/// The kick and recover model. It is solved exactly, so the length of the ticks makes no difference.
class KickRecovery
{
public:
    KickRecovery();

    void start(const ControlShake &kick, const RecoverySettings &settings);
    /// Returns how the offset changed, as ShakeManager::advance() does.
    Rotator advance(double seconds);
    /// Takes the player's own input, before the input scale. Does nothing unless the pull counts.
    void notePull(const Rotator &pull);
    const Rotator &offset() const { return m_offset; }

private:
    struct RisingKick
    {
        ControlShake kick;
        double age = 0;
    };

    std::vector<RisingKick> m_rising;
    RecoverySettings m_settings;
    /// The sum of the kicks that have finished rising.
    Rotator m_held;
    Rotator m_offset;
    /// The seconds until recovery starts.
    double m_wait = 0;
};

} // namespace dryfire

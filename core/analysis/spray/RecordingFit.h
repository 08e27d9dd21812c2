#pragma once

#include "core/analysis/spray/AimRecording.h"
#include "core/model/RecoilAssets.h"
#include "core/model/SprayAssets.h"

namespace dryfire {

/// One way of playing a weapon, laid over a recorded burst.
struct PlayedBurst
{
    Weapon weapon;
    Rotator inputScale;
    /// It names the reading, and is empty where that is the weapon's own.
    std::string reading = {};
    /// The frame of the first shot, and the aim in each of the burst's frames.
    std::size_t start = 0;
    std::vector<Rotator> aims = {};
    /// These are in degrees.
    double meanGap = 0;
    double worstGap = 0;
};

struct RecordingFit
{
    RecordedBurst burst;
    /// The weapon as it is.
    PlayedBurst preview;
    /// It is absent unless other settings are clearly nearer to the recording, and near enough to be believed.
    std::optional<PlayedBurst> better = {};

    /// Where the recorded aim was at each shot.
    ReferenceSprayData holes() const;
    /// Says how far the preview is from the recording, and what fits better.
    std::vector<std::string> describe() const;
};

/// Tries the readings that known games use, with any scale and fire rate.
RecordingFit fitRecording(const Project &project, const Weapon &weapon, const RecordedBurst &burst);
/// Gives the weapon the reading, the scale and the fire rate of a fit.
void adoptFit(Project &project, const PlayedBurst &fit);

} // namespace dryfire

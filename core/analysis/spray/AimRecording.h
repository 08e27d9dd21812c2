#pragma once

#include "core/mechanics/Rotator.h"
#include "core/model/Error.h"

#include <vector>

namespace dryfire {

/// The player's view in one frame of the game. The angles are in degrees, and may wrap around.
struct AimSample
{
    double time = 0;
    Rotator aim = {};
    bool isFiring = false;
};

/// The times rise.
using AimRecording = std::vector<AimSample>;

/// The part of a recording in which the weapon fired, with one aim for each frame.
struct RecordedBurst
{
    double frameTime = 0;
    /// They are measured from where the player aimed before the first shot.
    std::vector<Rotator> aims;
    /// The first shot fell on one of the frames up to this one.
    std::size_t latestStart = 0;
};

/// Takes the longest hold of the trigger or, where no trigger was noticed, the longest stretch of movement.
Result<RecordedBurst> burstIn(AimRecording recording);

} // namespace dryfire

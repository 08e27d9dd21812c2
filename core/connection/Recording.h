#pragma once

#include "core/analysis/spray/AimRecording.h"
#include "core/connection/RunningEditor.h"

namespace dryfire {

/// Records the aim from when Play starts in Unreal until it stops.
Result<AimRecording> recordInUnreal(const QString &gameFolder, const Progress &progress = {});

} // namespace dryfire

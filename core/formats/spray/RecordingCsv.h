#pragma once

#include "core/analysis/spray/AimRecording.h"

#include <QString>

namespace dryfire {

/// Whether a table has a row for each frame, and not for each bullet or key.
bool isRecordingCsv(const QString &text);
/// It has the columns time, pitch and yaw, and perhaps trigger. `name` is for errors.
Result<AimRecording> readRecordingCsv(const QString &text, const QString &name);
std::string formatRecordingCsv(const AimRecording &recording);

} // namespace dryfire

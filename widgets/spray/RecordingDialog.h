#pragma once

#include "core/analysis/spray/AimRecording.h"

#include <QString>

class QWidget;

namespace dryfire {

class RecoilPreview;

/// Compares the previewed weapon with a recording, lays that over the wall, and offers the settings that fit it best.
/// `name` is that of its file, and is empty for one that has just been made.
void reviewRecording(RecoilPreview &preview, const AimRecording &recording, const QString &name, QWidget *parent);

} // namespace dryfire

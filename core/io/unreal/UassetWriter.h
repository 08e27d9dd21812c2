#pragma once

#include "core/mechanics/Curve.h"

#include <QByteArray>

namespace dryfire {

/// A curve asset with other keys. Channels that are unchanged keep their bytes, and so does everything else but the
/// sizes and offsets that must follow. Throws ReadFailure, also for a change that needs a name the file lacks.
QByteArray rewriteCurveUasset(const QByteArray &original, const VectorCurve &curve);

} // namespace dryfire

#pragma once

#include "core/io/unreal/GameFile.h"

#include <QByteArrayView>

namespace dryfire {

/// Finds a CurveVector, a CurveFloat, or a data asset of weapons or aim punches. Throws ReadFailure.
GameFile parseUasset(QByteArrayView bytes);

} // namespace dryfire

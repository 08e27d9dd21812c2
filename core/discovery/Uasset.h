#pragma once

#include "core/discovery/GameFile.h"

// These functions throw FileException.
namespace dryfire {

/// Finds a CurveVector, a CurveFloat, or a data asset of weapons or aim punches.
GameFile parseUasset(const QByteArray &bytes, const Profile &profile = shippedProfile());

} // namespace dryfire

#pragma once

#include "core/io/unreal/GameFile.h"

// These functions throw FileException.
namespace dryfire {

/// Finds a CurveVector, a CurveFloat, or a data asset of weapons or aim punches.
GameFile parseUasset(const QByteArray &bytes);

/// Returns the bytes once they have been read back as that curve.
QByteArray verifiedCurve(const QByteArray &bytes, const CurveData &curve);

[[noreturn]] void refuseUnverified();

} // namespace dryfire

#pragma once

#include "core/model/RecoilAssets.h"
#include "core/unreal/package/Package.h"

// Unreal's curve structs, to and from properties. These functions throw FileException, and keep any member that Dryfire
// does not know.

namespace dryfire::unreal {

/// Takes the members of a RichCurve.
Curve readRichCurve(const Properties &members);
void setRichCurve(Properties &members, const Curve &curve, const Version &version);

/// A row of a CurveTable may be a SimpleCurve, which has one interpolation for all keys and no tangents.
Curve readSimpleCurve(const Properties &members);
void setSimpleCurve(Properties &members, const Curve &curve, const Version &version);
/// The curve without the tangents of its linear and constant keys, which a SimpleCurve cannot hold and does not need.
Curve withoutUnusedTangents(Curve curve);

/// Takes the RichCurves that a struct or an object has under one name: one, or three for a CurveVector.
VectorCurve readChannels(const Properties &properties, std::string_view name, CurveClass curveClass);
/// Changes only the channels that differ, and returns whether any did.
bool setChannels(Properties &properties, std::string_view name, const CurveData &curve, const Version &version);

} // namespace dryfire::unreal

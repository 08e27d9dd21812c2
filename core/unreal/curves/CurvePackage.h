#pragma once

#include "core/model/RecoilAssets.h"
#include "core/unreal/package/Package.h"

// These functions turn CurveVector and CurveFloat assets into packages and back. These functions throw FileException.
namespace dryfire::unreal {

/// Unreal's name for the class, such as "CurveVector".
std::string classNameOf(CurveClass curveClass);
/// Gives nothing unless the object is the package's own CurveVector or CurveFloat.
std::optional<CurveClass> curveClassOf(const Package &package, const Export &object);

VectorCurve readCurve(const Properties &properties, CurveClass curveClass);
/// Changes the channels that differ, and keeps any member that Dryfire does not know.
void setCurve(Package &package, const CurveData &curve);

/// The file with the curve's keys in place of its own. The result has been read back and compared.
QByteArray rewriteCurve(const QByteArray &file, const CurveData &curve);

/// Returns the bytes once they have been read back as that curve.
QByteArray verifiedCurve(const QByteArray &bytes, const CurveData &curve);

} // namespace dryfire::unreal

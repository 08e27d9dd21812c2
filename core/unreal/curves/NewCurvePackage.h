#pragma once

#include "core/model/RecoilAssets.h"
#include "core/unreal/package/Package.h"

// Builds a curve asset from nothing. These functions throw FileException.
namespace dryfire::unreal {

/// The package takes only its versions from `sibling`, which is another curve of the same game. They are never
/// invented, since Unreal refuses a file that is newer than itself.
Package newCurvePackage(const Summary &sibling, const std::string &packagePath, const CurveData &curve);

/// The same as a file, which has been read back and compared.
QByteArray writeNewCurve(const QByteArray &siblingFile, const std::string &packagePath, const CurveData &curve);

} // namespace dryfire::unreal

#pragma once

#include "core/io/unreal/GameFile.h"

#include <QByteArray>

// Unreal's text formats for a whole curve. The parsers throw FileException.
namespace dryfire {

GameFile parseCurveJson(const QString &text);
/// Lossless, with every field that Unreal's importer expects and no other.
QByteArray formatCurveJson(const CurveAsset &asset);

/// Reads rows of time,value or time,x,y,z, which become linear keys. A header may name and reorder the columns. It also
/// reads a CurveTable's CSV, and knows a DataTable's for no curve.
GameFile parseCurveCsv(const QString &text);

} // namespace dryfire

#pragma once

#include "core/model/RecoilAssets.h"

#include <QByteArray>
#include <QString>

#include <optional>

// Unreal's text formats for a whole curve. The parsers throw FileException.
namespace dryfire {

struct CurveText
{
    std::optional<CurveAsset> curve;
    /// A CurveTable's CSV has a curve for each row.
    std::vector<CurveAsset> tableCurves;
    /// When the text holds no curve, this sentence says what it is instead.
    std::string whyUnrelated;
};

CurveText parseCurveJson(const QString &text);
/// Lossless, with every field that Unreal's importer expects and no other.
QByteArray formatCurveJson(const CurveAsset &asset);

/// Reads rows of time,value or time,x,y,z, which become linear keys. A header may name and reorder the columns. It also
/// reads a CurveTable's CSV, and knows a DataTable's for no curve.
CurveText parseCurveCsv(const QString &text);

} // namespace dryfire

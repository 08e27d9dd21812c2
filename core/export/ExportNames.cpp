#include "core/export/ExportNames.h"

#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <set>

namespace dryfire {

ExportNames::ExportNames(const Project &project)
    : m_project(project)
{
    std::set<QString> taken;
    const auto isTaken = [&](const std::string &stem) { return taken.contains(toQString(stem).toCaseFolded()); };
    const auto assign = [&](const CurveAsset &curve) {
        const QString stem = toQString(numberedName(safeName(curve.name).toStdString(), isTaken));
        taken.insert(stem.toCaseFolded());
        m_stems[curve.id] = stem;
    };
    // Names that are fine as they are come first, so that a mended one never takes their place.
    const std::vector<const CurveAsset *> curves = project.all<CurveAsset>();
    for (const CurveAsset *curve : curves) {
        if (safeName(curve->name).toStdString() == curve->name && !isTaken(curve->name))
            assign(*curve);
    }
    for (const CurveAsset *curve : curves) {
        if (!m_stems.contains(curve->id))
            assign(*curve);
    }
}

QString ExportNames::packagePath(AssetId curve) const
{
    const std::string &gamePath = m_project.find<CurveAsset>(curve)->gamePath;
    return gamePath.empty() ? "/Game/Dryfire/" + fileStem(curve) : toQString(gamePath);
}

QString ExportNames::objectReference(AssetId curve) const
{
    const auto *asset = m_project.find<CurveAsset>(curve);
    if (!asset)
        return "None";
    const QString path = packagePath(curve);
    const QString type = asset->curveClass == CurveClass::CurveFloat ? "CurveFloat" : "CurveVector";
    return QString("/Script/Engine.%1'%2.%3'").arg(type, path, path.section(u'/', -1));
}

} // namespace dryfire

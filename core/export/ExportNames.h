#pragma once

#include "core/files/Files.h"
#include "core/model/Project.h"

#include <QString>

#include <map>

namespace dryfire {

/// What a project's curves are called outside it. No two differ only in letter case.
class ExportNames
{
public:
    explicit ExportNames(const Project &project);

    QString fileStem(AssetId curve) const { return m_stems.at(curve); }
    /// The path that the curve came from, such as /Game/Curves/CV_Rifle, or else one in /Game/Dryfire.
    QString packagePath(AssetId curve) const;
    /// The text with which a DataTable refers to the curve, or "None".
    QString objectReference(AssetId curve) const;

private:
    Project m_project;
    std::map<AssetId, QString> m_stems;
};

} // namespace dryfire

#pragma once

#include "core/export/Export.h"

#include <QStringList>

namespace dryfire {

class LevelSession;

/// The choices in the export dialog, which this machine remembers for each project.
struct ExportChoices
{
    QString folder;
    bool writesUassets = true;
    /// The names of the only weapons to export. When there are none, everything is exported.
    QStringList weapons = {};

    static ExportChoices recall(const QString &projectPath);
    void remember(const QString &projectPath) const;
};

Result<ExportPlan> planExportOf(const LevelSession &level, const ExportChoices &choices);

bool hasUassetCurves(const Project &project);

} // namespace dryfire

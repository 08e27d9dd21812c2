#pragma once

#include "core/export/Export.h"
#include "core/export/ExportNames.h"
#include "core/model/RecoilAssets.h"

// Each adds one kind of file to an export. They throw FileException.

namespace dryfire {

struct ExportJob
{
    const Project &project;
    const ExportOptions &options;
    ExportNames names{project};
    ExportPlan plan = {};

    /// Without stand-ins, since importing one would wipe the real curve.
    std::vector<const CurveAsset *> curves() const;
    void add(const QString &path, const QByteArray &bytes, ExportFormat format, const std::string &asset = {},
             double maxError = 0)
    {
        plan.files.push_back({path, bytes, asset, format, maxError});
    }
};

void exportCurveText(ExportJob &job);
void exportUassets(ExportJob &job);
void exportTables(ExportJob &job);
/// The tables' row structs, for Unreal.
void exportRowHeader(ExportJob &job);
void exportImportScript(ExportJob &job);
/// The data as C++, for the mechanics library.
void exportDataHeader(ExportJob &job);
/// The engine-neutral data and the expected values.
void exportNeutralJson(ExportJob &job);
/// Lists the files so far, so that the next export can tell them from the user's own.
void exportFileList(ExportJob &job);

} // namespace dryfire

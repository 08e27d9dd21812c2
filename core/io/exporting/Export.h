#pragma once

#include "core/io/Files.h"
#include "core/model/Project.h"

namespace dryfire {

enum class ExportFormat { CurveJson, DataTableJson, Instructions };

/// As the command line reports it, such as "curve-json".
std::string_view formatKey(ExportFormat format);

struct ExportFile
{
    FileContent content;
    /// The asset's name, or a table's.
    std::string asset;
    ExportFormat format = ExportFormat::CurveJson;
    /// The largest difference from the project on reading the file back.
    double maxError = 0;
};

struct ExportPlan
{
    std::vector<ExportFile> files;
    std::vector<std::string> warnings;
};

/// The same project always gives the same bytes.
Result<ExportPlan> planExport(const Project &project);
/// All files or none.
Result<> writeExport(const ExportPlan &plan, const QString &folder);

} // namespace dryfire

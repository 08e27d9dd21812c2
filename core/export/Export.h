#pragma once

#include "core/analysis/level/Level.h"

#include <QByteArray>
#include <QString>

#include <set>

namespace dryfire {

enum class ExportFormat {
    CurveJson,
    CurveCsv,
    CurveUasset,
    DataTableJson,
    RowHeader,
    PythonScript,
    ScriptData,
    DataHeader,
    NeutralJson,
    ExpectedJson,
    Instructions,
    FileList
};

/// The name that the command line reports, such as "curve-json".
std::string_view formatKey(ExportFormat format);

/// These are the files that are read back.
constexpr bool isCurveFormat(ExportFormat format)
{
    return format == ExportFormat::CurveJson || format == ExportFormat::CurveCsv || format == ExportFormat::CurveUasset;
}

struct ExportFile
{
    /// It is relative to the export's folder, and has forward slashes.
    QString path;
    QByteArray bytes;
    /// The asset's name, or a table's.
    std::string asset;
    ExportFormat format = ExportFormat::CurveJson;
    /// The largest difference from the project on reading the file back.
    double maxError = 0;
    /// A .uasset is a changed copy of this file.
    QString original = {};
};

struct ExportPlan
{
    std::vector<ExportFile> files;
    std::vector<std::string> warnings;
};

/// Where the assets are of which copies with the new keys are made.
struct UassetSource
{
    /// The folder that is searched for each curve. If it is empty, each curve is taken from where it was imported.
    QString folder = {};
};

struct ExportOptions
{
    /// The files of the project's levels. A level that lacks one of them has no expected values.
    LevelFiles levelFiles = {};
    std::optional<UassetSource> uassets = {};
    /// When there are any, only these weapons are exported, with their curves and sways.
    std::set<AssetId> weapons = {};
};

/// The same project always gives the same bytes.
Result<ExportPlan> planExport(const Project &project, const ExportOptions &options = {});

} // namespace dryfire

#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/io/exporting/Export.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/text/Text.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

struct ExportOptions
{
    std::string project;
    std::string folder;
};

Report describeExport(const ExportPlan &plan, const std::string &folder)
{
    Report report;
    report.json = {{"files", Json::array()}};
    report.table = {{"File", "Asset", "Format", "Read-back error"}};
    for (const ExportFile &file : plan.files) {
        const std::string path = file.content.path.toStdString();
        const std::string format(formatKey(file.format));
        report.json["files"].push_back(
            {{"path", path}, {"asset", file.asset}, {"format", format}, {"max_error", file.maxError}});
        report.table.push_back({path, file.asset, format, fmt::format("{:.3g}", file.maxError)});
    }
    for (const std::string &warning : plan.warnings)
        report.notes.push_back("warning: " + warning);
    report.summary.push_back(fmt::format("Exported {} files to {}.", plan.files.size(), folder));
    return report;
}

Result<Report> runExport(const ExportOptions &options)
{
    if (options.folder.empty())
        return failure({{}, "--output", "The folder's name is empty.", "Name a folder."});
    return loadProject(toQString(options.project)).and_then(planExport).and_then([&](const ExportPlan &plan) {
        return writeExport(plan, toQString(options.folder)).map([&] { return describeExport(plan, options.folder); });
    });
}

} // namespace

Runner declareExport(CLI::App &command)
{
    const auto options = std::make_shared<ExportOptions>();
    addOption(command, "project", "PROJECT", options->project, "A .dryfire file", Presence::Required);
    addOption(command, "-o,--output", "FOLDER", options->folder, "Where to write", Presence::Required);
    return [options] { return runExport(*options); };
}

} // namespace dryfire

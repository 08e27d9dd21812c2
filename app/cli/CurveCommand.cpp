#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/discovery/GameFile.h"
#include "core/files/Text.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {
namespace {

struct CurveOptions
{
    std::string file;
    std::vector<double> times;
};

/// Each of the table's curves takes the place of a channel.
Report describeCurveTable(const std::vector<CurveAsset> &curves, const CurveOptions &options)
{
    Report report{.table = {{"Time"}}};
    report.json = {{"name", QFileInfo(toQString(options.file)).completeBaseName().toStdString()},
                   {"times", options.times},
                   {"curves", Json::array()},
                   {"values", Json::array()}};
    for (const CurveAsset &curve : curves) {
        report.json["curves"].push_back(curve.name);
        report.table.front().push_back(curve.name);
    }
    for (const double time : options.times) {
        Json values = Json::array();
        report.table.push_back({fmt::to_string(time)});
        for (const CurveAsset &curve : curves) {
            values.push_back(curve.curve.channels[0].evaluate(time));
            report.table.back().push_back(fixed(values.back().get<double>(), 5));
        }
        report.json["values"].push_back(values);
    }
    return report;
}

Result<Report> runCurve(const CurveOptions &options)
{
    const Result<GameFile> file = readGameFile(toQString(options.file));
    if (!file)
        return failure(file.error());
    if (!file->tableCurves.empty())
        return describeCurveTable(file->tableCurves, options);
    if (!file->curve) {
        return failure({options.file,
                        {},
                        file->isUnrelated() ? file->whyUnrelated : "This is a data asset.",
                        "Name a CurveVector or a CurveFloat."});
    }
    const CurveAsset &asset = *file->curve;
    Report report;
    report.json = {{"name", asset.name}, {"times", options.times}, {"values", Json::array()}};
    report.table.push_back(asset.usedChannels() == 1 ? std::vector<std::string>{"Time", "Value"}
                                                     : std::vector<std::string>{"Time", "X", "Y", "Z"});
    for (const double time : options.times) {
        std::vector<double> values;
        report.table.push_back({fmt::to_string(time)});
        for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel) {
            values.push_back(asset.curve.channels[channel].evaluate(time));
            report.table.back().push_back(fixed(values.back(), 5));
        }
        report.json["values"].push_back(values);
    }
    return report;
}

} // namespace

Runner declareCurve(CLI::App &command)
{
    const auto options = std::make_shared<CurveOptions>();
    addOption(command, "file", "FILE", options->file, "A curve as .uasset, .json or .csv", Presence::Required);
    addNumbersOption(command, "--at", "T,T,...", options->times, 0, "The times to evaluate", Presence::Required);
    return [options] { return runCurve(*options); };
}

} // namespace dryfire

#include "core/analysis/Baking.h"
#include "core/export/DataTables.h"
#include "core/export/ExportParts.h"
#include "core/files/text/Json.h"
#include "core/model/GameRows.h"

#include <QFile>

namespace dryfire {

namespace {

/// These times show an edit to any one key, on either side: they cover every key, every shot and the gaps between keys.
std::set<float> checkedTimesOf(const VectorCurve &curve)
{
    // An odd share stays clear of jumps at round times.
    constexpr double share = 0.37;
    constexpr int evenSteps = 64;
    const std::vector<float> baked = bakeCurve(curve, BakedTimes::AlsoWholeNumbers).times;
    std::set<float> times(baked.begin(), baked.end());
    for (const Curve &channel : curve.channels) {
        for (std::size_t index = 1; index < channel.keys.size(); ++index)
            times.insert(float(std::lerp(channel.keys[index - 1].time, channel.keys[index].time, share)));
    }
    const TimeRange range = curve.timeRange();
    for (int step = 0; step < evenSteps; ++step)
        times.insert(float(std::lerp(range.begin, range.end, (step + share) / evenSteps)));
    return times;
}

Json samplesOf(const CurveAsset &asset)
{
    Json samples = Json::array();
    for (const float time : checkedTimesOf(asset.curve)) {
        Json sample{time};
        for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel)
            sample.push_back(asset.curve.channels[channel].evaluate(time));
        samples.push_back(std::move(sample));
    }
    return samples;
}

/// Each data asset that rows of the table belong to, with their tags by their names.
void addDataAssets(const Project &project, const DataTable &table, Json &dataAssets)
{
    std::map<Address, Json> tags;
    for (const Asset *row : table.rows(project)) {
        if (const Address address = addressOfRow(project, *row); address.package.starts_with('/'))
            tags[{address.package}][row->name] = address.part;
    }
    for (const auto &[address, byName] : tags)
        dataAssets.push_back({{"file", table.fileName()}, {"path", address.package}, {"tags", byName}});
}

} // namespace

void exportImportScript(ExportJob &job)
{
    Json manifest{{"curves", Json::array()}, {"tables", Json::array()}, {"data_assets", Json::array()}};
    for (const DataTable &table : dataTables()) {
        if (table.rows(job.project).empty())
            continue;
        const bool holdsRows = table.fields == TableFields::OfTheGame && std::ranges::count(rowKinds, table.kind) > 0;
        manifest["tables"].push_back(
            {{"file", table.fileName()},
             {"path", "/Game/Dryfire/DT_" + table.name},
             {"row_struct", table.rowStruct()},
             {"data_asset", holdsRows ? settingsOf(job.project).*defaultDataAsset(table.kind) : ""}});
        if (holdsRows)
            addDataAssets(job.project, table, manifest["data_assets"]);
    }
    for (const CurveAsset *curve : job.curves())
        manifest["curves"].push_back({{"file", "Curves/" + job.names.fileStem(curve->id).toStdString() + ".csv"},
                                      {"path", job.names.packagePath(curve->id).toStdString()},
                                      {"samples", samplesOf(*curve)}});
    QFile script(":/import_dryfire.py");
    job.add("import_dryfire.py", script.open(QIODevice::ReadOnly) ? script.readAll() : QByteArray(),
            ExportFormat::PythonScript);
    job.add("import_dryfire.json", formatJson(manifest), ExportFormat::ScriptData);
}

} // namespace dryfire

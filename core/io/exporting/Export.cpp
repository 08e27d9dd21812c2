#include "core/io/exporting/Export.h"

#include "core/analysis/RecoilWarnings.h"
#include "core/io/exporting/ExportNames.h"
#include "core/io/project/FieldJson.h"
#include "core/io/text/Text.h"
#include "core/io/unreal/CurveText.h"
#include "core/model/AssetType.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

/// Compared at every key, between keys, and beyond both ends.
double largestDifference(const Curve &original, const Curve &copy)
{
    const TimeRange range = original.timeRange();
    std::vector<double> times{range.begin - 0.3 * range.length(), range.end + 0.3 * range.length(), range.end};
    for (std::size_t i = 1; i < original.keys.size(); ++i) {
        for (const double fraction : {0.0, 0.25, 0.5, 0.75})
            times.push_back(std::lerp(double(original.keys[i - 1].time), double(original.keys[i].time), fraction));
    }
    double largest = 0;
    for (const double time : times)
        largest = std::max(largest, std::abs(original.evaluate(time) - copy.evaluate(time)));
    return largest;
}

ExportFile exportCurve(const CurveAsset &curve, const ExportNames &names)
{
    ExportFile file{
        {"Curves/" + names.fileStem(curve.id) + ".json", formatCurveJson(curve)}, curve.name, ExportFormat::CurveJson};
    const VectorCurve readBack = parseCurveJson(QString::fromUtf8(file.content.bytes)).curve->curve;
    for (std::size_t channel = 0; channel < channelCount; ++channel)
        file.maxError =
            std::max(file.maxError, largestDifference(curve.curve.channels[channel], readBack.channels[channel]));
    return file;
}

ExportFile exportTable(const Project &project, AssetKind kind, const std::string &tableName, const ExportNames &names)
{
    Json rows = Json::array();
    for (const Asset *asset : project.all(kind)) {
        Json row{{"Name", asset->name}};
        for (const Field &field : assetType(kind).fields) {
            if (field.gameName.empty())
                continue;
            const FieldValue value = field.get(*asset);
            row[std::string(field.gameName)] = field.type == FieldType::Reference
                ? Json(names.objectReference(std::get<AssetId>(value)).toStdString())
                : fieldToJson(field, value, {project, {}});
        }
        rows.push_back(std::move(row));
    }
    return {{toQString(tableName) + ".json", formatJson(rows)}, tableName, ExportFormat::DataTableJson};
}

ExportFile exportInstructions(const Project &project, const ExportNames &names)
{
    const Rotator scale = inputScaleOf(project);
    std::string text = fmt::format(
        "Importing into Unreal\n\n"
        "1. For each file below, right-click its curve in the Content Browser, choose Import from JSON and pick the\n"
        "   file. Where the curve does not exist yet, make one of that name first.\n"
        "2. Weapons.json and AimPunches.json hold one row per gameplay tag, under the field names of the game's data\n"
        "   assets. They import as DataTables whose row structs have those fields.\n\n"
        "The curves were tuned for an input scale of pitch {}, yaw {} and roll {}.\n\n",
        scale.pitch, scale.yaw, scale.roll);
    for (const CurveAsset *curve : project.all<CurveAsset>()) {
        if (!curve->isPlaceholder())
            text += fmt::format("Curves/{}.json -> {}\n", names.fileStem(curve->id).toStdString(),
                                names.packagePath(curve->id).toStdString());
    }
    return {{"README.txt", QByteArray::fromStdString(text)}, {}, ExportFormat::Instructions};
}

} // namespace

std::string_view formatKey(ExportFormat format)
{
    switch (format) {
    case ExportFormat::CurveJson:
        return "curve-json";
    case ExportFormat::DataTableJson:
        return "datatable-json";
    case ExportFormat::Instructions:
        break;
    }
    return "instructions";
}

Result<ExportPlan> planExport(const Project &project)
{
    return guardedRead("The export", [&] {
        const ExportNames names(project);
        ExportPlan plan;
        for (const CurveAsset *curve : project.all<CurveAsset>()) {
            // Importing an empty stand-in would wipe the real curve.
            if (!curve->isPlaceholder())
                plan.files.push_back(exportCurve(*curve, names));
        }
        plan.files.push_back(exportTable(project, AssetKind::Weapon, "Weapons", names));
        plan.files.push_back(exportTable(project, AssetKind::AimPunch, "AimPunches", names));
        plan.files.push_back(exportInstructions(project, names));
        for (const auto &asset : project.assets()) {
            for (const std::string &warning : recoilWarnings(project, *asset))
                plan.warnings.push_back(fmt::format("{}: {}", asset->name, warning));
        }
        return plan;
    });
}

Result<> writeExport(const ExportPlan &plan, const QString &folder)
{
    std::vector<FileContent> contents;
    contents.reserve(plan.files.size());
    for (const ExportFile &file : plan.files)
        contents.push_back(file.content);
    return writeFiles(folder, contents);
}

} // namespace dryfire

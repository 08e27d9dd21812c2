#include "core/export/DataTables.h"
#include "core/export/ExportParts.h"
#include "core/files/Text.h"
#include "core/formats/project/FieldJson.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

Json cellOf(const ExportJob &job, const Field &field, const FieldValue &value)
{
    const auto rowName = [&](AssetId id) { return job.project.find(id) ? job.project.find(id)->name : "None"; };
    if (const auto *id = std::get_if<AssetId>(&value))
        return field.target == AssetKind::Curve ? job.names.objectReference(*id).toStdString() : rowName(*id);
    if (const auto *parts = std::get_if<Triple>(&value)) {
        const auto [first, second, third] = *parts;
        return field.parts == TripleParts::Angles ? Json{{"Pitch", first}, {"Yaw", second}, {"Roll", third}}
                                                  : Json{{"X", first}, {"Y", second}, {"Z", third}};
    }
    if (const auto *colour = std::get_if<Colour>(&value))
        return {{"R", colour->red}, {"G", colour->green}, {"B", colour->blue}, {"A", colour->alpha}};
    if (const auto *groups = std::get_if<UnitGroups>(&value)) {
        Json list = Json::array();
        for (const UnitGroup &group : *groups)
            list.push_back({{"UnitType", rowName(group.unit)}, {"Count", group.count}, {"TeamId", group.team}});
        return list;
    }
    return field.type == FieldType::Choice ? Json(pascalCase(field.choices[std::size_t(std::get<int>(value))].key))
                                           : fieldToJson(field, value, {job.project, {}});
}

Json tableRowsOf(ExportJob &job, const DataTable &table)
{
    Json rows = Json::array();
    QStringList names;
    for (const Asset *asset : table.rows(job.project)) {
        if (names.contains(toQString(asset->name), Qt::CaseInsensitive))
            job.plan.warnings.push_back(
                fmt::format("{}: Unreal ignores case in row names, so it clashes with another row of {}. Rename it.",
                            asset->name, table.name));
        names.push_back(toQString(asset->name));
        Json row{{"Name", asset->name}};
        for (const Field *field : table.columns())
            row[memberName(*field)] = cellOf(job, *field, field->get(*asset));
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace

void exportTables(ExportJob &job)
{
    for (const DataTable &table : dataTables())
        job.add(toQString(table.fileName()), formatJson(tableRowsOf(job, table)), ExportFormat::DataTableJson,
                table.name);
}

} // namespace dryfire

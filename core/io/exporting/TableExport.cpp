#include "core/io/exporting/ExportParts.h"
#include "core/io/project/FieldJson.h"
#include "core/io/text/Text.h"
#include "core/model/AssetType.h"

#include <QFile>
#include <fmt/format.h>

namespace dryfire {

namespace {

/// The game's own fields keep a table to themselves, so that it fits the struct that the game already has.
enum class TableFields { OfTheGame, Ours };

struct DataTable
{
    std::string name;
    AssetKind kind;
    TableFields fields = TableFields::Ours;

    std::string rowStruct() const { return "Dryfire" + name + "Row"; }

    std::vector<const Field *> columns() const
    {
        std::vector<const Field *> chosen;
        for (const Field &field : assetType(kind).fields) {
            if (!field.isEditorOnly && field.gameName.empty() == (fields == TableFields::Ours))
                chosen.push_back(&field);
        }
        return chosen;
    }
};

std::vector<DataTable> dataTables()
{
    return {{"Weapons", AssetKind::Weapon, TableFields::OfTheGame},
            {"AimPunches", AssetKind::AimPunch, TableFields::OfTheGame},
            {"WeaponExtras", AssetKind::Weapon},
            {"Sways", AssetKind::Sway, TableFields::OfTheGame},
            {"Projectiles", AssetKind::Projectile},
            {"ClimbSettings", AssetKind::ClimbProfile},
            {"UnitTypes", AssetKind::UnitType},
            {"Squads", AssetKind::Spawner}};
}

std::string pascalCase(std::string_view key)
{
    QString joined;
    for (const QString &word : toQString(key).split(u'_'))
        joined += word.left(1).toUpper() + word.mid(1);
    return joined.toStdString();
}

std::string memberName(const Field &field)
{
    return !field.gameName.empty() ? std::string(field.gameName)
                                   : (field.type == FieldType::Switch ? "b" : "") + pascalCase(field.key);
}

bool isRotator(const Field &field)
{
    return field.partLabels.front() != "X";
}

Json cellOf(const ExportJob &job, const Field &field, const FieldValue &value)
{
    const auto rowName = [&](AssetId id) { return job.project.find(id) ? job.project.find(id)->name : "None"; };
    if (const auto *id = std::get_if<AssetId>(&value))
        return field.target == AssetKind::Curve ? job.names.objectReference(*id).toStdString() : rowName(*id);
    if (const auto *parts = std::get_if<Triple>(&value))
        return {{isRotator(field) ? "Pitch" : "X", (*parts)[0]},
                {isRotator(field) ? "Yaw" : "Y", (*parts)[1]},
                {isRotator(field) ? "Roll" : "Z", (*parts)[2]}};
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

Json rowsOf(ExportJob &job, const DataTable &table)
{
    Json rows = Json::array();
    QStringList names;
    for (const Asset *asset : job.project.all(table.kind)) {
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

std::string enumName(const DataTable &table, const Field &field)
{
    return "EDryfire" + table.name + pascalCase(field.key);
}

std::string memberType(const DataTable &table, const Field &field)
{
    switch (field.type) {
    case FieldType::Switch:
        return "bool";
    case FieldType::Integer:
        return "int32";
    case FieldType::Number:
        return "float";
    case FieldType::Choice:
        return enumName(table, field);
    case FieldType::Numbers:
        return isRotator(field) ? "FRotator" : "FVector";
    case FieldType::Reference:
        return field.target == AssetKind::Curve ? "UCurveVector*" : "FName";
    case FieldType::Colour:
        return "FColor";
    case FieldType::Groups:
        return "TArray<FDryfireUnitGroup>";
    case FieldType::List:
        return "TArray<float>";
    case FieldType::Text:
    case FieldType::File:
        break;
    }
    return "FString";
}

std::string declareMember(const std::string &type, const std::string &name, std::string_view help)
{
    const std::string start = type == "FVector" || type == "FRotator" || type == "FColor"
        ? fmt::format(" = {}(ForceInit)", type)
        : type.starts_with('T') || type.starts_with('F') ? ""
                                                         : " = {}";
    return fmt::format(
        "\n    /** {} */\n    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Dryfire\")\n    {} {}{};\n", help,
        type, name, start);
}

std::string declareRow(const DataTable &table)
{
    std::string enums;
    std::string members;
    for (const Field *field : table.columns()) {
        members += declareMember(memberType(table, *field), memberName(*field), field->help);
        if (field->type != FieldType::Choice)
            continue;
        enums += fmt::format("\nUENUM(BlueprintType)\nenum class {} : uint8\n{{\n", enumName(table, *field));
        for (const Choice &choice : field->choices)
            enums += fmt::format("    {},\n", pascalCase(choice.key));
        enums += "};\n";
    }
    return fmt::format(
        "{}\nUSTRUCT(BlueprintType)\nstruct F{} : public FTableRowBase\n{{\n    GENERATED_BODY()\n{}}};\n", enums,
        table.rowStruct(), members);
}

Json samplesOf(const CurveAsset &asset)
{
    constexpr int steps = 16;
    const TimeRange range = asset.curve.timeRange();
    Json samples = Json::array();
    for (int step = 0; step < steps; ++step) {
        // At odd shares, which stay clear of jumps at round times.
        const auto time = float(std::lerp(range.begin, range.end, (step + 0.37) / steps));
        Json sample{time};
        for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel)
            sample.push_back(asset.curve.channels[channel].evaluate(time));
        samples.push_back(std::move(sample));
    }
    return samples;
}

} // namespace

void exportTables(ExportJob &job)
{
    std::string header =
        "// The row structs of Dryfire's DataTables. Generated: the next export overwrites it.\n#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n#include \"Curves/CurveVector.h\"\n#include \"Engine/DataTable.h\"\n#include "
        "\"DryfireRows.generated.h\"\n\n"
        "USTRUCT(BlueprintType)\nstruct FDryfireUnitGroup\n{\n    GENERATED_BODY()\n"
        + declareMember("FName", "UnitType", "A row of the unit types.") + declareMember("int32", "Count", "How many.")
        + declareMember("int32", "TeamId", "Of each member.") + "};\n";
    const auto &settings = *job.project.find<ProjectSettings>(Project::settingsId);
    Json manifest{{"curves", Json::array()}, {"tables", Json::array()}};
    for (const DataTable &table : dataTables()) {
        job.add(toQString(table.name) + ".json", formatJson(rowsOf(job, table)), ExportFormat::DataTableJson,
                table.name);
        header += declareRow(table);
        const std::string dataAsset = table.name == "Weapons" ? settings.recoilDataPath
            : table.name == "AimPunches"                      ? settings.punchDataPath
                                                              : "";
        if (!job.project.all(table.kind).empty())
            manifest["tables"].push_back({{"file", table.name + ".json"},
                                          {"path", "/Game/Dryfire/DT_" + table.name},
                                          {"row_struct", table.rowStruct()},
                                          {"data_asset", dataAsset}});
    }
    for (const CurveAsset *curve : job.curves())
        manifest["curves"].push_back({{"file", "Curves/" + job.names.fileStem(curve->id).toStdString() + ".csv"},
                                      {"path", job.names.packagePath(curve->id).toStdString()},
                                      {"samples", samplesOf(*curve)}});

    QFile script(":/import_dryfire.py");
    job.add("DryfireRows.h", QByteArray::fromStdString(header), ExportFormat::RowHeader);
    job.add("import_dryfire.py", script.open(QIODevice::ReadOnly) ? script.readAll() : QByteArray(),
            ExportFormat::PythonScript);
    job.add("import_dryfire.json", formatJson(manifest), ExportFormat::ScriptData);
}

} // namespace dryfire

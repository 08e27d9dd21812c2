#include "core/export/DataTables.h"
#include "core/export/ExportParts.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::string enumTypeName(const DataTable &table, const Field &field)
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
        return enumTypeName(table, field);
    case FieldType::Numbers:
        return field.parts == TripleParts::Angles ? "FRotator" : "FVector";
    case FieldType::Reference:
        return !field.refersToCurve() ? "FName" : field.takesAnyCurve ? "UCurveBase*" : "UCurveVector*";
    case FieldType::References:
        return "TArray<FName>";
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
        enums += fmt::format("\nUENUM(BlueprintType)\nenum class {} : uint8\n{{\n", enumTypeName(table, *field));
        for (const Choice &choice : field->choices)
            enums += fmt::format("    {},\n", pascalCase(choice.key));
        enums += "};\n";
    }
    return fmt::format(
        "{}\nUSTRUCT(BlueprintType)\nstruct F{} : public FTableRowBase\n{{\n    GENERATED_BODY()\n{}}};\n", enums,
        table.rowStruct(), members);
}

} // namespace

void exportRowHeader(ExportJob &job)
{
    std::string header =
        "// The row structs of Dryfire's DataTables. Generated: the next export overwrites it.\n#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n#include \"Curves/CurveVector.h\"\n#include \"Engine/DataTable.h\"\n#include "
        "\"DryfireRows.generated.h\"\n\n"
        "USTRUCT(BlueprintType)\nstruct FDryfireUnitGroup\n{\n    GENERATED_BODY()\n"
        + declareMember("FName", "UnitType", "A row of the unit types.") + declareMember("int32", "Count", "How many.")
        + declareMember("int32", "TeamId", "Of each member.") + "};\n";
    for (const DataTable &table : dataTables())
        header += declareRow(table);
    job.add("DryfireRows.h", QByteArray::fromStdString(header), ExportFormat::RowHeader);
}

} // namespace dryfire

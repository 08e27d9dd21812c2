#include "core/files/FileException.h"
#include "core/files/text/Table.h"
#include "core/formats/curves/CurveText.h"
#include "core/model/Limits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace dryfire {
namespace {

struct CurveColumns
{
    int time = 0;
    /// One for a CurveFloat, three for a CurveVector. An absent one leaves its channel empty.
    std::vector<std::optional<int>> channels;
};

std::optional<CurveColumns> findCurveColumns(const Table &table)
{
    const std::optional<int> time = table.findColumn({"time", "t", "shot", "seconds"});
    const std::vector<std::optional<int>> named{table.findColumn({"x", "pitch"}), table.findColumn({"y", "yaw"}),
                                                table.findColumn({"z", "roll"})};
    if (time && named[0])
        return CurveColumns{*time, named};
    if (const std::optional<int> value = table.findColumn({"value"}); time && value && time != value)
        return CurveColumns{*time, {value}};

    // Unnamed columns are in Unreal's order, unless the header says that the first is not the time.
    if (time.value_or(0) != 0 || std::ranges::count(named, std::optional(0)) > 0)
        return std::nullopt;
    if (table.columnCount() == 2)
        return CurveColumns{0, {1}};
    if (table.columnCount() == 4)
        return CurveColumns{0, {1, 2, 3}};
    return std::nullopt;
}

float keyNumber(double number, const std::string &place)
{
    if (std::abs(number) > std::numeric_limits<float>::max())
        throw FileException(place, "A number is too large for a curve.", "Use a smaller one.");
    return float(number);
}

float keyCell(const Table &table, int row, int column, double factor = 1)
{
    return keyNumber(table.number(row, column) * factor, table.place(row));
}

/// Rows may come in any order, but then a repeated time cannot be told from a table that is no curve at all.
void sortKeys(std::vector<CurveKey> &keys, const Table &table)
{
    const auto firstOutOfOrder = int(std::ranges::is_sorted_until(keys, {}, &CurveKey::time) - keys.begin());
    if (firstOutOfOrder == table.rowCount())
        return;
    std::ranges::stable_sort(keys, {}, &CurveKey::time);
    if (std::ranges::adjacent_find(keys, {}, &CurveKey::time) != keys.end())
        throw FileException(table.place(firstOutOfOrder), "The times both go back and repeat.",
                            "Put the time in the first column and sort by it.");
}

/// Unreal heads the column of row names like this, in the CSV of a CurveTable and of a DataTable.
bool headsRowNames(const QString &cell)
{
    return QStringList{"---", "Name", "RowName", "Row Name"}.contains(cell, Qt::CaseInsensitive);
}

/// Its first row holds times after the heading of the names, and every later row starts with a name.
bool isCurveTable(std::span<const CsvRow> rows)
{
    const QStringList &times = rows.front().cells;
    const auto isNamed = [](const CsvRow &row) {
        return !row.cells.front().isEmpty() && !numberInCell(row.cells.front()) && countNumbers(row.cells) > 0;
    };
    return rows.size() > 1 && times.size() > 1 && countNumbers(times.mid(1)) == times.size() - 1
        && (headsRowNames(times.front()) || (times.front().isEmpty() && std::ranges::all_of(rows.subspan(1), isNamed)));
}

std::vector<CurveAsset> readCurveTable(const std::vector<CsvRow> &rows)
{
    // Min and Max are left out, since they are likely names for curves.
    static const QRegularExpression summary(R"(^((grand |sub)?totals?|sum|average|avg|mean|median)\W*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (rows.size() > 2 && summary.match(rows.back().cells.front()).hasMatch())
        throw FileException(rows.back().place(), "This row seems to sum up the others.",
                            "Delete it, or move it up if it is a curve.");
    const DecimalMark mark = decimalMarkOf(rows);
    const CsvRow &times = rows.front();
    if (rows.size() > limits::assets || std::size_t(times.cells.size()) > limits::keysPerChannel)
        throw FileException({}, "The table has more curves or keys than a project can hold.", "Use a part of it.");
    std::vector<CurveAsset> curves;
    std::set<QString> names;
    for (const CsvRow &row : std::span(rows).subspan(1)) {
        const QString &name = row.cells.front();
        if (name.contains(QChar::ReplacementCharacter))
            throw FileException(row.place(), "The row's name is not UTF-8 text.", "Save the table as CSV UTF-8.");
        if (name.isEmpty() || !names.insert(name).second)
            throw FileException(row.place(), "The row's name is empty or taken.", "Give each row its own name.");
        CurveAsset &curve = curves.emplace_back();
        curve.name = name.toStdString();
        curve.curveClass = CurveClass::CurveFloat;
        std::vector<CurveKey> &keys = curve.curve.channels[0].keys;
        // Unreal leaves a cell empty where a curve has no key at that time.
        for (int column = 1; column < row.cells.size(); ++column) {
            if (!row.cells[column].isEmpty())
                keys.push_back({keyNumber(numberAt(times, column, mark), times.place()),
                                keyNumber(numberAt(row, column, mark), row.place())});
        }
        if (!std::ranges::is_sorted(keys, {}, &CurveKey::time))
            throw FileException(times.place(), "The times go back.", "Sort the columns by their times.");
    }
    return curves;
}

} // namespace

CurveText parseCurveCsv(const QString &text)
{
    CsvRows csv = splitCsv(text);
    CurveText file;
    std::erase_if(csv.rows, [](const CsvRow &row) { return row.cells.front().startsWith("```"); });
    const auto heading = std::ranges::find_if(csv.rows, [](const CsvRow &row) { return row.cells.size() > 1; });
    if (heading != csv.rows.end() && isCurveTable({heading, csv.rows.end()})) {
        file.tableCurves = readCurveTable({heading, csv.rows.end()});
        return file;
    }
    if (heading != csv.rows.end() && headsRowNames(heading->cells.front()) && countNumbers(heading->cells) == 0
        && (heading->cells.front() == u"---" || !heading->cells.contains("time", Qt::CaseInsensitive))) {
        file.whyUnrelated = "It is not a curve: its first column names rows, as that of a DataTable does.";
        return file;
    }
    const Table table(std::move(csv));
    const std::optional<CurveColumns> columns = findCurveColumns(table);
    if (!columns || table.rowCount() == 0) {
        file.whyUnrelated = fmt::format(
            "It is not a curve: its {} columns are neither time,value nor time,x,y,z, and no header names them so.",
            table.columnCount());
        return file;
    }
    if (std::size_t(table.rowCount()) > limits::keysPerChannel)
        throw FileException({}, fmt::format("There are more than {} keys.", limits::keysPerChannel),
                            "Reduce the curve.");

    table.checkRows();
    const double toSeconds = table.headingHas(columns->time, {"ms", "milliseconds"}) ? 0.001 : 1;
    file.curve.emplace().curveClass = columns->channels.size() == 1 ? CurveClass::CurveFloat : CurveClass::CurveVector;
    for (std::size_t channel = 0; channel < columns->channels.size(); ++channel) {
        const std::optional<int> column = columns->channels[channel];
        if (!column)
            continue;
        std::vector<CurveKey> &keys = file.curve->curve.channels[channel].keys;
        for (int row = 0; row < table.rowCount(); ++row)
            keys.push_back({keyCell(table, row, columns->time, toSeconds), keyCell(table, row, *column)});
        sortKeys(keys, table);
    }
    return file;
}

} // namespace dryfire

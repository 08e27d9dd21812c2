#include "core/io/ReadFailure.h"
#include "core/io/text/Table.h"
#include "core/io/unreal/CurveText.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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

float keyCell(const Table &table, int row, int column, double factor = 1)
{
    const double number = table.number(row, column) * factor;
    if (std::abs(number) > std::numeric_limits<float>::max())
        throw ReadFailure(table.place(row), "A number is too large for a curve.", "Use a smaller one.");
    return float(number);
}

/// Rows may come in any order, but then a repeated time cannot be told from a table that is no curve at all.
void sortKeys(std::vector<CurveKey> &keys, const Table &table)
{
    const auto firstOutOfOrder = int(std::ranges::is_sorted_until(keys, {}, &CurveKey::time) - keys.begin());
    if (firstOutOfOrder == table.rowCount())
        return;
    std::ranges::stable_sort(keys, {}, &CurveKey::time);
    if (std::ranges::adjacent_find(keys, {}, &CurveKey::time) != keys.end())
        throw ReadFailure(table.place(firstOutOfOrder), "The times both go back and repeat.",
                          "Put the time in the first column and sort by it.");
}

} // namespace

GameFile parseCurveCsv(const QString &text)
{
    const Table table(text);
    GameFile file;
    const std::optional<CurveColumns> columns = findCurveColumns(table);
    if (!columns || table.rowCount() == 0) {
        file.whyUnrelated = fmt::format(
            "It is not a curve: its {} columns are neither time,value nor time,x,y,z, and no header names them so.",
            table.columnCount());
        return file;
    }
    if (std::size_t(table.rowCount()) > limits::keysPerChannel)
        throw ReadFailure({}, fmt::format("There are more than {} keys.", limits::keysPerChannel), "Reduce the curve.");

    const double toSeconds = table.findColumn({"ms", "milliseconds"}) == columns->time ? 0.001 : 1;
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

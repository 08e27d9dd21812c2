#include "core/io/spray/SprayTable.h"

#include "core/io/ReadFailure.h"
#include "core/io/spray/Viewkick.h"
#include "core/io/text/Table.h"
#include "core/io/text/Text.h"
#include "core/mechanics/Angles.h"
#include "core/model/Limits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <numeric>

namespace dryfire {

namespace {

std::optional<SprayColumns> namedColumns(const Table &table)
{
    const std::optional<int> pitch = table.findColumn({"pitch"});
    const std::optional<int> yaw = table.findColumn({"yaw"});
    return pitch && yaw && pitch != yaw
        ? std::optional(SprayColumns{*pitch, *yaw, table.findColumn({"time", "t", "seconds", "ms"})})
        : std::nullopt;
}

/// Into degrees or seconds, by the unit in a heading.
double unitFactor(const QString &heading)
{
    static const QRegularExpression betweenWords("[^\\p{L}]+");
    const QStringList words = heading.toLower().split(betweenWords);
    const auto has = [&](const QStringList &units) {
        return std::ranges::any_of(units, [&](const QString &unit) { return words.contains(unit); });
    };
    return has({"ms", "msec", "milliseconds"}) ? 0.001
        : has({"mrad"})                        ? degrees(0.001)
        : has({"rad", "radians"})              ? degrees(1)
                                               : 1;
}

ReferenceSprayData rowsOfTable(const Table &table, const SprayReading &reading)
{
    const std::optional<SprayColumns> columns = reading.columns ? reading.columns : namedColumns(table);
    if (!columns)
        throw ReadFailure({}, "No header names a pitch and a yaw column.",
                          "Add one, or name the columns in order, as in --columns pitch,yaw.");
    ReferenceSprayData rows;
    const auto readColumn = [&](int column, std::vector<double> &values) {
        const double factor = unitFactor(table.header(column));
        for (int row = 0; row < table.rowCount(); ++row)
            values.push_back(table.number(row, column) * factor);
    };
    readColumn(columns->pitch, rows.pitch);
    readColumn(columns->yaw, rows.yaw);
    if (columns->time)
        readColumn(*columns->time, rows.times);
    // A table of steps may give either each step's length or its time.
    const auto falling = std::ranges::adjacent_find(rows.times, std::greater_equal());
    if (reading.rows == RowMeaning::Step && falling != rows.times.end() && std::ranges::min(rows.times) > 0)
        std::partial_sum(rows.times.begin(), rows.times.end(), rows.times.begin());
    else if (falling != rows.times.end())
        throw ReadFailure(table.place(int(falling - rows.times.begin()) + 1),
                          "This shot is not later than the one before.", "Put the rows in the order of their times.");
    return rows;
}

ReferenceSprayData rowsOfViewkick(const std::vector<ViewkickPattern> &patterns, const SprayReading &reading)
{
    const auto chosen = std::ranges::find_if(patterns, [&](const ViewkickPattern &pattern) {
        return reading.pattern.isEmpty() ? patterns.size() == 1
                                         : pattern.name.compare(reading.pattern, Qt::CaseInsensitive) == 0;
    });
    if (chosen == patterns.end()) {
        QStringList names;
        for (const ViewkickPattern &pattern : patterns)
            names.push_back(pattern.name);
        throw ReadFailure({},
                          reading.pattern.isEmpty()
                              ? "It has several patterns."
                              : fmt::format("It has no pattern \"{}\".", reading.pattern.toStdString()),
                          fmt::format("Pick one with --pattern: {}.", names.join(", ").toStdString()));
    }
    ReferenceSprayData rows;
    for (std::size_t bullet = 0; bullet + 1 < std::size_t(reading.shots); ++bullet) {
        rows.pitch.push_back(chosen->step(bullet).pitch);
        rows.yaw.push_back(chosen->step(bullet).yaw);
    }
    return rows;
}

void addUpSteps(ReferenceSprayData &rows)
{
    for (std::vector<double> *values : {&rows.pitch, &rows.yaw}) {
        values->insert(values->begin(), 0);
        std::partial_sum(values->begin(), values->end(), values->begin());
    }
    std::vector<double> &times = rows.times;
    if (times.size() > 1 && times.front() == 0)
        times.push_back(2 * times.back() - times[times.size() - 2]);
    else if (!times.empty())
        times.insert(times.begin(), 0);
}

void scaleFromFirst(std::vector<double> &values, double scale, double limit)
{
    const double first = values.empty() ? 0 : values.front();
    for (double &value : values) {
        value = std::round((value - first) * scale * 1e9) / 1e9 + 0.0;
        if (std::isnan(value) || std::abs(value) > limit)
            throw ReadFailure({}, fmt::format("It reaches {:.4g}, and the limit is {}.", value, limit),
                              "Check the columns, and scale them to degrees and seconds.");
    }
}

} // namespace

Result<SprayLayout> inspectSprayText(const QString &text, const QString &name)
{
    return guardedRead(name, [&] {
        SprayLayout layout;
        if (looksLikeViewkick(text)) {
            for (const ViewkickPattern &pattern : parseViewkick(text))
                layout.patterns.push_back(pattern.name);
            return layout;
        }
        const Table table(text);
        for (int column = 0; column < table.columnCount(); ++column)
            layout.columns.push_back(table.header(column));
        layout.named = namedColumns(table);
        layout.mayBeCurve = !layout.named || table.findColumn({"roll"});
        for (int row = 1; row < table.rowCount() && layout.mayBeCurve && !layout.named; ++row)
            layout.mayBeCurve = table.number(row, 0) >= table.number(row - 1, 0);
        return layout;
    });
}

Result<SprayTable> readSprayText(const QString &text, const QString &name, const SprayReading &reading)
{
    return guardedRead(name, [&] {
        const bool isViewkick = looksLikeViewkick(text);
        SprayTable table{isViewkick ? rowsOfViewkick(parseViewkick(text), reading) : rowsOfTable(Table(text), reading),
                         {}};
        ReferenceSprayData &spray = table.spray;
        if (isViewkick || reading.rows == RowMeaning::Step)
            addUpSteps(spray);
        if (spray.pitch.empty() || std::ssize(spray.pitch) > limits::solvedShots)
            throw ReadFailure({}, fmt::format("It has {} shots.", spray.pitch.size()),
                              fmt::format("A spray has from 1 to {}.", limits::solvedShots));
        if (spray.pitch.front() != 0 || spray.yaw.front() != 0)
            table.notes.push_back(fmt::format("The first bullet is at pitch {:.4g}, yaw {:.4g}, so the whole table was "
                                              "shifted to put it at the point of aim.",
                                              spray.pitch.front() * reading.pitchScale + 0.0,
                                              spray.yaw.front() * reading.yawScale + 0.0));
        if (isViewkick)
            table.notes.push_back(fmt::format(
                "The pattern was played for the magazine's {} shots, without its random ranges.", reading.shots));
        scaleFromFirst(spray.pitch, reading.pitchScale, limits::sprayAngle);
        scaleFromFirst(spray.yaw, reading.yawScale, limits::sprayAngle);
        scaleFromFirst(spray.times, 1, limits::firingTime);
        return table;
    });
}

} // namespace dryfire

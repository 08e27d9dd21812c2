#include "core/formats/spray/SprayTable.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/files/text/Table.h"
#include "core/formats/spray/Viewkick.h"
#include "core/mechanics/Angles.h"
#include "core/model/Limits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <numeric>

namespace dryfire {

namespace {

const QStringList &frameWords()
{
    static const QStringList words{"frames", "frame", "ticks", "tick"};
    return words;
}

std::optional<int> timeColumn(const Table &table)
{
    return table.findColumn({"time", "t", "timestamp", "seconds", "ms"});
}

std::optional<SprayColumns> namedColumns(const Table &table)
{
    const std::optional<int> pitch = table.findColumn({"pitch"});
    const std::optional<int> yaw = table.findColumn({"yaw"});
    return pitch && yaw && pitch != yaw ? std::optional(SprayColumns{*pitch, *yaw, timeColumn(table)}) : std::nullopt;
}

SprayColumns suggestColumns(const Table &table)
{
    std::vector<int> angles;
    SprayColumns columns;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (table.headingHas(column, {"time", "t", "timestamp", "seconds", "ms"}))
            columns.time = columns.time.value_or(column);
        else if (table.header(column) != u"#"
                 && !table.headingHas(
                     column, frameWords() + QStringList{"shot", "bullet", "round", "index", "n", "no", "id", "name"}))
            angles.push_back(column);
    }
    if (angles.size() < 2)
        return {std::max(0, table.columnCount() - 2), std::max(0, table.columnCount() - 1)};
    const bool isYawFirst = table.headingHas(angles[0], {"yaw", "x", "horizontal", "right"})
        || table.headingHas(angles[1], {"pitch", "y", "vertical", "up"});
    return {angles[isYawFirst ? 1 : 0], angles[isYawFirst ? 0 : 1], columns.time};
}

/// Gives the degrees in one unit of a column, by its heading.
double degreesPerUnit(const Table &table, int column, double scale, const SprayReading &reading)
{
    const std::string heading = table.header(column).toStdString();
    if (std::abs(scale) == 1
        && table.headingHas(column,
                            {"px", "pixel", "pixels", "counts", "cm", "mm", "inch", "inches", "moa", "mil", "mils"}))
        throw FileException(table.placeOfHeading(column), fmt::format("The unit of \"{}\" is not degrees.", heading),
                            "Give the degrees in one such unit, with --scale P,Y or under One unit is.");
    if (!reading.columns && reading.rows == RowMeaning::Position
        && table.headingHas(column, {"delta", "step", "diff", "change"}))
        throw FileException(table.placeOfHeading(column),
                            fmt::format("\"{}\" seems to hold steps and not positions.", heading),
                            "Add --deltas if it does, and otherwise rename it.");
    return table.headingHas(column, {"mrad"})          ? degrees(0.001)
        : table.headingHas(column, {"rad", "radians"}) ? degrees(1)
                                                       : 1;
}

double secondsPerUnit(const Table &table, int column, const SprayReading &reading)
{
    if (reading.frameRate)
        return 1 / *reading.frameRate;
    if (table.headingHas(column, frameWords()))
        throw FileException(table.placeOfHeading(column),
                            fmt::format("\"{}\" counts frames and not seconds.", table.header(column).toStdString()),
                            "Give the frames in a second with --fps, or a fire rate with --rpm.");
    return table.headingHas(column, {"ms", "msec", "milliseconds"}) ? 0.001 : 1;
}

ReferenceSprayData rowsOfTable(const Table &table, const SprayReading &reading, std::vector<std::string> &notes)
{
    std::optional<SprayColumns> columns = reading.columns ? reading.columns : namedColumns(table);
    if (!columns)
        throw FileException({}, "No header names a pitch and a yaw column.",
                            "Add one, or name the columns in order, as in --columns pitch,yaw.");
    if (!reading.columns && !columns->time && reading.frameRate)
        columns->time = table.findColumn(frameWords());
    table.checkRows();
    if (!table.doubt().empty())
        notes.push_back(table.doubt());
    ReferenceSprayData rows;
    const auto readColumn = [&](int column, double factor, std::vector<double> &values) {
        for (int row = 0; row < table.rowCount(); ++row)
            values.push_back(table.number(row, column) * factor);
    };
    readColumn(columns->pitch, degreesPerUnit(table, columns->pitch, reading.pitchScale, reading), rows.pitch);
    readColumn(columns->yaw, degreesPerUnit(table, columns->yaw, reading.yawScale, reading), rows.yaw);
    if (columns->time && reading.wantsTimes)
        readColumn(*columns->time, secondsPerUnit(table, *columns->time, reading), rows.times);
    else if (columns->time)
        notes.emplace_back("--rpm is used in place of the table's own times.");

    // A table of steps may give either each step's length or its time.
    const auto falling = std::ranges::adjacent_find(rows.times, std::greater_equal());
    if (reading.rows == RowMeaning::Step && falling != rows.times.end() && std::ranges::min(rows.times) > 0)
        std::partial_sum(rows.times.begin(), rows.times.end(), rows.times.begin());
    else if (falling != rows.times.end())
        throw FileException(table.place(int(falling - rows.times.begin()) + 1),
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
        throw FileException({},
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
            throw FileException({}, fmt::format("It reaches {:.4g}, and the limit is {}.", value, limit),
                                "Check the columns, and scale them to degrees and seconds.");
    }
}

} // namespace

Result<SprayLayout> inspectSprayText(const QString &text, const QString &name)
{
    return catchErrors(name, [&] {
        SprayLayout layout;
        if (looksLikeViewkick(text)) {
            for (const ViewkickPattern &pattern : parseViewkick(text))
                layout.patterns.push_back(pattern.name);
            return layout;
        }
        const Table table(text);
        for (int column = 0; column < table.columnCount(); ++column)
            layout.columns.push_back(table.header(column));
        // The dialog is where a designer settles headings that are ambiguous.
        layout.named = catchErrors(name, [&] { return namedColumns(table); }).value_or(std::nullopt);
        layout.suggested = layout.named.value_or(suggestColumns(table));
        layout.mayBeCurve = !layout.named;
        for (int column = 0; column < table.columnCount(); ++column) {
            layout.hasFrames |= table.headingHas(column, frameWords());
            layout.mayBeCurve |= table.headingHas(column, {"roll"});
        }
        for (int row = 1; row < table.rowCount() && layout.mayBeCurve && !layout.named; ++row)
            layout.mayBeCurve = table.number(row, 0) >= table.number(row - 1, 0);
        return layout;
    });
}

Result<SprayTable> readSprayText(const QString &text, const QString &name, const SprayReading &reading)
{
    return catchErrors(name, [&] {
        const bool isViewkick = looksLikeViewkick(text);
        SprayTable table;
        table.spray =
            isViewkick ? rowsOfViewkick(parseViewkick(text), reading) : rowsOfTable(Table(text), reading, table.notes);
        ReferenceSprayData &spray = table.spray;
        if (isViewkick || reading.rows == RowMeaning::Step)
            addUpSteps(spray);
        if (spray.pitch.empty() || std::ssize(spray.pitch) > limits::solvedShots)
            throw FileException({}, fmt::format("It has {} shots.", spray.pitch.size()),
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

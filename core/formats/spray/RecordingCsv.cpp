#include "core/formats/spray/RecordingCsv.h"

#include "core/files/FileException.h"
#include "core/files/text/Csv.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {

namespace {

qsizetype recordedColumn(const CsvRow &header, const QString &word)
{
    return header.cells.indexOf(QRegularExpression(word + R"((\W.*|_.*)?)", QRegularExpression::CaseInsensitiveOption));
}

AimRecording recordingOf(const std::vector<CsvRow> &rows)
{
    constexpr std::size_t mostFrames = 100'000;
    std::vector<qsizetype> columns;
    for (const char *word : {"time", "pitch", "yaw"}) {
        columns.push_back(rows.empty() ? -1 : recordedColumn(rows.front(), word));
        if (columns.back() < 0)
            throw FileException("line 1", fmt::format("No heading names the {}.", word),
                                "Head the columns time, pitch and yaw.");
    }
    if (rows.size() > mostFrames + 1)
        throw FileException({}, fmt::format("It has more than {} rows.", mostFrames),
                            "Keep only the rows around one burst.");
    const qsizetype trigger = recordedColumn(rows.front(), "trigger");
    AimRecording recording;
    for (const CsvRow &row : std::span(rows).subspan(1)) {
        const auto number = [&](std::size_t column) {
            const std::optional<double> value = numberInCell(row.cells.value(columns[column]));
            if (!value || std::abs(*value) > 1e10)
                throw FileException(
                    row.place(),
                    fmt::format("The {} is not a number.", rows.front().cells[columns[column]].toStdString()),
                    "Correct the cell, or delete the row.");
            return *value;
        };
        const QString held = row.cells.value(trigger);
        const AimSample sample{
            number(0), {number(1), number(2)}, numberInCell(held).value_or(0) != 0 || held.toLower() == "true"};
        if (!recording.empty() && sample.time < recording.back().time)
            throw FileException(row.place(), "The time goes back.", "Keep the rows of one recording, in order.");
        if (recording.empty() || sample.time > recording.back().time)
            recording.push_back(sample);
    }
    return recording;
}

} // namespace

bool isRecordingCsv(const QString &text)
{
    return catchErrors({},
                       [&] {
                           const std::vector<CsvRow> rows = splitCsv(text).rows;
                           if (rows.empty() || recordedColumn(rows.front(), "roll") >= 0)
                               return false;
                           if (recordedColumn(rows.front(), "trigger") >= 0)
                               return true;
                           // No weapon fires 25 times a second for this long.
                           const AimRecording samples = recordingOf(rows);
                           return samples.size() >= 50
                               && samples.back().time - samples.front().time < double(samples.size()) / 25;
                       })
        .value_or(false);
}

Result<AimRecording> readRecordingCsv(const QString &text, const QString &name)
{
    return catchErrors(name, [&] { return recordingOf(splitCsv(text).rows); });
}

std::string formatRecordingCsv(const AimRecording &recording)
{
    std::string text = "time,pitch,yaw,trigger\r\n";
    for (const auto &[time, aim, isFiring] : recording)
        text += fmt::format("{:.6f},{:.6f},{:.6f},{:d}\r\n", time, aim.pitch, aim.yaw, isFiring);
    return text;
}

} // namespace dryfire

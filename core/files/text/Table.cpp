#include "core/files/text/Table.h"

#include "core/files/FileException.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

/// Splits "timeMs", "time_ms" and "Time (ms)" alike, into lower case.
QStringList wordsOfHeading(const QString &heading)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+|(?<=\p{Ll}\p{Ll})(?=\p{Lu}\p{Ll}|\p{Lu}{2}))");
    return heading.left(200).split(between, Qt::SkipEmptyParts).join(u' ').toLower().split(u' ', Qt::SkipEmptyParts);
}

bool isUnitWord(const QString &word)
{
    static const QStringList units{"s",       "sec", "seconds", "ms",   "msec", "milliseconds", "deg",
                                   "degrees", "rad", "radians", "mrad", "px",   "pixels",       "frames"};
    return units.contains(word);
}

/// This is what a spreadsheet, a script or a slip of the finger leaves where a number should be.
bool isSpoiledNumber(const QString &cell)
{
    static const QRegularExpression form(
        R"(^(|#[A-Z/0]+[!?]?|[-+]?(nan|inf|infinity)|n/?a|null|(~|\w+ )-?[0-9.,]+|[-+]?[0-9O][0-9OIl.,]*|[-+.]?\d[\d.,]*\D?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(cell).hasMatch();
}

bool isComment(const CsvRow &row)
{
    const QString &first = row.cells.front();
    return first.startsWith("```") || (first.startsWith(u'#') && (first != first.toUpper() || !isSpoiledNumber(first)));
}

/// A row with a mistake in it counts too, since it must be reported and not passed over as a title.
bool looksLikeData(const CsvRow &row)
{
    const qsizetype numbers = countNumbers(row.cells);
    return !isComment(row) && row.cells.size() >= 2
        && (numbers >= 2 || numberInCell(row.cells.front()) || std::ranges::all_of(row.cells, [](const QString &cell) {
                return numberInCell(cell) || isSpoiledNumber(cell);
            }));
}

bool namesColumns(const CsvRow &row)
{
    const auto isName = [](const QString &cell) {
        return std::ranges::any_of(wordsOfHeading(cell), [](const QString &word) {
            return QStringList{"time", "pitch", "yaw", "x", "y", "value"}.contains(word);
        });
    };
    return countNumbers(row.cells) == 0 && std::ranges::count_if(row.cells, isName) >= 2;
}

/// Takes off the # that NumPy puts before a header. Where spaces separate, a unit in brackets rejoins its name.
CsvRow tidyHeader(CsvRow row, QChar separator)
{
    if (row.cells.front().startsWith(u'#') && (separator == u' ' || row.cells.front().size() > 1))
        row.cells.front() = row.cells.front().mid(1).trimmed();
    if (separator != u' ')
        return row;
    row.cells.removeAll(QString());
    for (qsizetype column = row.cells.size() - 1; column > 0; --column) {
        if (row.cells[column].startsWith(u'(') || row.cells[column].startsWith(u'[')) {
            const QString unit = row.cells.takeAt(column);
            row.cells[column - 1] += ' ' + unit;
        }
    }
    row.width = row.cells.size();
    return row;
}

/// Spreadsheets often leave a margin of empty columns.
void dropMargin(std::vector<CsvRow> &rows, CsvRow &header)
{
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (const CsvRow &row : rows)
        margin =
            std::min<qsizetype>(margin, std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
    for (CsvRow &row : rows)
        row.cells.remove(0, margin);
    header.cells = header.cells.mid(margin);
    header.width -= margin;
}

} // namespace

DecimalMark decimalMarkOf(const std::vector<CsvRow> &rows)
{
    const auto hasDecimalComma = [](const QString &cell) {
        return cell.lastIndexOf(u',') > cell.lastIndexOf(u'.') && cell.count(u',') == 1
            && numberInCell(cell, DecimalMark::Unknown);
    };
    return std::ranges::any_of(rows, [&](const CsvRow &row) { return std::ranges::any_of(row.cells, hasDecimalComma); })
        ? DecimalMark::Comma
        : DecimalMark::Unknown;
}

double numberAt(const CsvRow &row, int column, DecimalMark mark)
{
    static const QRegularExpression groupedByPoint(R"(\A[-+]?[1-9]\d{0,2}\.\d{3}\z)");
    const QString cell = row.cells.value(column);
    const std::optional<double> number = numberInCell(cell, mark);
    const bool mixesMarks = mark == DecimalMark::Comma && groupedByPoint.match(cell).hasMatch();
    if (number && !mixesMarks)
        return *number;

    const std::string place = fmt::format("{}, column {}", row.place(), column + 1);
    const std::string shown = cell.left(40).toStdString();
    if (mixesMarks)
        throw FileException(place, fmt::format("\"{}\" is ambiguous in a table with decimal commas.", shown),
                            "Write it with a decimal comma, or without the point between its thousands.");
    if (const std::string question = askAboutComma(cell); !question.empty())
        throw FileException(place, fmt::format("\"{}\" is ambiguous.", shown), question);
    if (cell.contains(QChar::ReplacementCharacter))
        throw FileException(place, "The cell has a character that is not UTF-8.", "Save the table as CSV UTF-8.");
    throw FileException(place, cell.isEmpty() ? "A number is missing." : fmt::format("\"{}\" is not a number.", shown),
                        "Correct the cell or delete the row.");
}

Table::Table(CsvRows csv)
    : m_rows(std::move(csv.rows))
    , m_separator(csv.separator)
{
    takeHeader();
    std::erase_if(m_rows, [&](const CsvRow &row) { return row.cells == m_header.cells || isComment(row); });
    dropMargin(m_rows, m_header);
    m_mark = decimalMarkOf(m_rows);
    for (const CsvRow &row : m_rows)
        m_columnCount = std::max(m_columnCount, int(row.cells.size()));
}

void Table::takeHeader()
{
    // What stands over a row that names the columns is a title, even if it has numbers in it.
    constexpr std::ptrdiff_t mostTitles = 200;
    const auto lastTitle = m_rows.begin() + std::min(mostTitles, std::ssize(m_rows));
    const auto named = std::find_if(m_rows.begin(), lastTitle, namesColumns);
    const bool isNamed = named != lastTitle && std::any_of(named, m_rows.end(), looksLikeData);
    const auto firstData = std::find_if(isNamed ? named : m_rows.begin(), m_rows.end(), looksLikeData);
    if (firstData == m_rows.end())
        throw FileException({}, "There are no rows of numbers.", "Save it with one row of numbers to a line.");

    for (auto title = m_rows.begin(); title != firstData; ++title) {
        const CsvRow row = tidyHeader(*title, m_separator);
        const qsizetype numbers = countNumbers(row.cells);
        if (numbers >= std::max<qsizetype>(2, countNumbers(firstData->cells)) && numbers == row.cells.size())
            throw FileException(row.place(), "This row of numbers stands over the header.",
                                "Move it under the header, or delete it.");
        if (numbers > 0 && !isNamed && !isComment(*title))
            m_doubt = fmt::format("The row on {} was taken for a title.", row.place());
        if (hasHeader() && std::ranges::all_of(wordsOfHeading(row.cells.join(u' ')), isUnitWord)) {
            for (qsizetype column = 0; column < m_header.cells.size(); ++column)
                m_header.cells[column] += ' ' + row.cells.value(column);
        } else if (const bool isNaming = namesColumns(row); row.cells.size() - row.cells.count(QString()) >= 2
                   && (isNaming ? !isComment(*title) || !hasHeader() || !namesColumns(m_header)
                               || m_header.cells.size() != firstData->cells.size()
                                : !isNamed && row.cells.size() >= m_header.cells.size())) {
            m_header = row;
        }
    }
    m_rows.erase(m_rows.begin(), firstData);
}

void Table::checkHeaderLinesUp() const
{
    for (const CsvRow &row : m_rows) {
        const bool isTooShort = m_separator == u' ' && row.cells.size() < m_header.width && &row == &m_rows.front();
        if (isTooShort || countNumbers(row.cells.mid(m_header.width)) > 0)
            throw FileException(
                row.place(),
                fmt::format("This row has {} cells and the header has {}, so the columns cannot be told apart.",
                            row.cells.size(), m_header.width),
                "Give each column one heading, or name the columns in order with --columns.");
    }
}

bool Table::headingHas(int column, const QStringList &words) const
{
    return std::ranges::any_of(wordsOfHeading(header(column)),
                               [&](const QString &word) { return words.contains(word); });
}

std::string Table::placeOfHeading(int column) const
{
    return fmt::format("{}, column {}", m_header.place(), column + 1);
}

std::optional<int> Table::findColumn(const QStringList &words) const
{
    for (const QString &word : words) {
        std::vector<int> exact;
        std::vector<int> longer;
        for (int column = 0; column < m_header.cells.size(); ++column) {
            const QStringList own = wordsOfHeading(header(column));
            if (own.contains(word))
                (std::ranges::all_of(own, [&](const QString &other) { return other == word || isUnitWord(other); })
                     ? exact
                     : longer)
                    .push_back(column);
        }
        const std::vector<int> &best = exact.empty() ? longer : exact;
        if (best.size() > 1)
            throw FileException(placeOfHeading(best[1]),
                                fmt::format("Both \"{}\" and \"{}\" could be the {}.", header(best[0]).toStdString(),
                                            header(best[1]).toStdString(), word.toStdString()),
                                "Rename one of them, or name the columns in order with --columns.");
        if (!best.empty()) {
            checkHeaderLinesUp();
            return best.front();
        }
    }
    return std::nullopt;
}

void Table::checkRows() const
{
    static const QRegularExpression summary(
        R"(^(average|avg|mean|median|totals?|sum|min|max|minimum|maximum|std|stdev|count)\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isNumbered =
        2 * std::ranges::count_if(m_rows, [](const CsvRow &row) { return numberInCell(row.cells.front()).has_value(); })
        > rowCount();
    const bool hasOnlyWholeNumbers =
        std::ranges::none_of(m_rows, [](const CsvRow &row) { return row.cells.join(u' ').contains(u'.'); });
    for (const CsvRow &row : m_rows) {
        const auto isSummary = [&](const QString &cell) { return summary.match(cell).hasMatch(); };
        if (isSummary(row.cells.front()) || (&row == &m_rows.back() && std::ranges::any_of(row.cells, isSummary)))
            throw FileException(row.place(), "This row sums up the others.", "Delete it.");
        if (isNumbered && !numberInCell(row.cells.front()))
            numberAt(row, 0, m_mark);
        if (m_separator == u',' && hasOnlyWholeNumbers && m_mark == DecimalMark::Unknown
            && row.cells.size() > m_rows.front().cells.size() && numberInCell(row.cells.back()))
            throw FileException(row.place(),
                                "This row has more numbers than the first, so its commas may be decimal marks.",
                                "Save the table with decimal points, or with semicolons between the columns.");
    }
}

double Table::number(int row, int column) const
{
    return numberAt(m_rows[std::size_t(row)], column, m_mark);
}

} // namespace dryfire

#include "core/files/text/Csv.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

bool isLineEnd(QChar c)
{
    return c == u'\n' || c == u'\r';
}

class CsvReader
{
public:
    CsvReader(QStringView text, QChar separator)
        : m_rest(text)
        , m_separator(separator)
    {
    }

    bool isAtEnd() const { return m_rest.isEmpty(); }
    /// It is true once a quote has been found that never closes.
    bool isUnclosed() const { return m_isUnclosed; }

    CsvRow nextRow()
    {
        CsvRow row{m_line};
        for (bool hasMore = true; hasMore; hasMore = skip(m_separator)) {
            QString cell = nextCell();
            // A spreadsheet may pad a row with thousands of empty cells, so they are only counted.
            row.width += m_separator == u' ' && cell.isEmpty() ? 0 : 1;
            if (!cell.isEmpty() && row.width <= limits::cells + 1) {
                row.cells.resize(row.width);
                row.cells.back() = std::move(cell);
            }
        }
        skip(u'\r');
        skip(u'\n');
        ++m_line;
        return row;
    }

private:
    bool skip(QChar c)
    {
        const bool isNext = m_rest.startsWith(c);
        m_rest = m_rest.sliced(isNext ? 1 : 0);
        return isNext;
    }

    QStringView takeUntil(QStringView::const_iterator end)
    {
        const QStringView taken(m_rest.begin(), end);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    /// A quote counts only at the start of a cell, so that one for inches is a plain character.
    QString nextCell()
    {
        takeUntil(std::ranges::find_if(m_rest, [](QChar c) { return c != u' '; }));
        QString cell;
        for (bool isFirst = true; skip(u'"'); isFirst = false) {
            const QStringView quoted = takeUntil(std::ranges::find(m_rest, QChar(u'"')));
            cell.append(isFirst ? u"" : u"\"").append(quoted);
            m_line += int(quoted.count(u'\n'));
            m_isUnclosed |= !skip(u'"');
        }
        cell += takeUntil(std::ranges::find_if(m_rest, [this](QChar c) { return c == m_separator || isLineEnd(c); }));
        return cell.trimmed();
    }

    QStringView m_rest;
    QChar m_separator;
    int m_line = 1;
    bool m_isUnclosed = false;
};

/// A row of nothing but separators, of whichever kind, is how a spreadsheet saves an empty one.
bool isBlank(const QStringList &cells)
{
    const auto isFiller = [](QChar c) { return c.isSpace() || QStringView(u";|,").contains(c); };
    return std::ranges::all_of(cells, [&](const QString &cell) { return std::ranges::all_of(cell, isFiller); });
}

/// A comma may be a decimal mark, so it separates only where no rarer separator yields rows of numbers.
QChar findSeparator(QStringView text)
{
    constexpr qsizetype sampledLength = 1'000'000;
    constexpr int sampledRows = 200;
    // Commas cut "0,6 0,1" into two numbers around such a cell.
    static const QRegularExpression betweenDecimalCommas(R"(\A\d+ +[-+]?\d+\z)");
    QChar best = u',';
    int mostRows = 0;
    for (const QChar separator : QStringView(u"\t;|, ")) {
        int numericRows = 0;
        CsvReader reader(text.left(sampledLength), separator);
        for (int filledRows = 0; filledRows < sampledRows && !reader.isAtEnd();) {
            const QStringList cells = reader.nextRow().cells.mid(0, sampledRows);
            filledRows += isBlank(cells) ? 0 : 1;
            const bool cutsNumbers = separator == u',' && cells.indexOf(betweenDecimalCommas, 1) > 0;
            numericRows += countNumbers(cells) >= 2 && !cutsNumbers ? 1 : 0;
        }
        if (numericRows > 2 * mostRows) {
            best = separator;
            mostRows = numericRows;
        }
    }
    return best;
}

/// Full-width digits and commas, as East Asian keyboards type them, and spaces that do not break become plain ones.
QChar plainCharacter(QChar c)
{
    const QChar::Decomposition form = c.unicode() < 0x80 ? QChar::NoDecomposition : c.decompositionTag();
    const bool isVariant = form == QChar::Wide || form == QChar::Small || form == QChar::NoBreak
        || (form != QChar::NoDecomposition && c.isSpace());
    return isVariant ? c.decomposition().front() : c;
}

} // namespace

CsvRows splitCsv(QString text, std::optional<QChar> separator)
{
    std::ranges::transform(text, text.begin(), plainCharacter);
    CsvRows csv{.separator = separator ? *separator : findSeparator(text)};
    std::int64_t cellCount = 0;
    for (CsvReader reader(text, csv.separator); !reader.isAtEnd();) {
        CsvRow row = reader.nextRow();
        if (reader.isUnclosed())
            throw FileException(row.place(), "A quoted cell is never closed.",
                                "Add its closing quote, or remove its opening one.");
        if (isBlank(row.cells))
            continue;
        cellCount += row.cells.size();
        if (cellCount > limits::cells)
            throw FileException(row.place(), fmt::format("There are more than {} cells.", limits::cells),
                                "Save only the rows and columns that are needed.");
        csv.rows.push_back(std::move(row));
    }
    return csv;
}

std::optional<double> numberInCell(QStringView cell, DecimalMark mark)
{
    for (const QStringView unit : {QStringView(u"°"), QStringView(u"º"), QStringView(u"deg")}) {
        if (cell.endsWith(unit))
            return parseNumber(cell.chopped(unit.size()), mark);
    }
    return parseNumber(cell, mark);
}

qsizetype countNumbers(const QStringList &cells)
{
    return std::ranges::count_if(cells, [](const QString &cell) { return numberInCell(cell).has_value(); });
}

} // namespace dryfire

#pragma once

#include "core/files/text/Csv.h"

#include <optional>

namespace dryfire {

/// Rows of numbers as a spreadsheet saves them, under any titles and a header. Its functions throw FileException.
class Table
{
public:
    explicit Table(CsvRows csv);
    explicit Table(const QString &text)
        : Table(splitCsv(text))
    {
    }

    bool hasHeader() const { return !m_header.cells.isEmpty(); }
    /// Finds the column whose heading has the first of these words that any has. A heading that is just the word, with
    /// or without a unit, wins over a longer one. It fails if two fit equally, or if the headings do not line up with
    /// the rows.
    std::optional<int> findColumn(const QStringList &words) const;
    bool headingHas(int column, const QStringList &words) const;
    QString header(int column) const { return m_header.cells.value(column); }
    std::string placeOfHeading(int column) const;
    /// Fails for a row that looks like no part of the data, such as an average under it.
    void checkRows() const;
    /// Names a row with a number in it that was passed over as a title, with no header after it. It is usually empty.
    const std::string &doubt() const { return m_doubt; }

    int columnCount() const { return m_columnCount; }
    int rowCount() const { return int(m_rows.size()); }
    double number(int row, int column) const;
    /// Gives a text such as "line 12".
    std::string place(int row) const { return m_rows[std::size_t(row)].place(); }

private:
    void takeHeader();
    void checkHeaderLinesUp() const;

    CsvRow m_header;
    std::vector<CsvRow> m_rows;
    QChar m_separator;
    DecimalMark m_mark = DecimalMark::Unknown;
    int m_columnCount = 0;
    std::string m_doubt;
};

/// Works out from a table's other numbers whether "1,200" has a decimal comma.
DecimalMark decimalMarkOf(const std::vector<CsvRow> &rows);
/// Fails with the cell's place unless it holds one unambiguous number.
double numberAt(const CsvRow &row, int column, DecimalMark mark);

} // namespace dryfire

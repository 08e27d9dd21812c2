#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace dryfire {

/// Rows of numbers as a spreadsheet saves them: separated by commas, semicolons, tabs or spaces, perhaps quoted,
/// under any titles and a header, and among empty rows. Its functions throw ReadFailure.
class Table
{
public:
    explicit Table(const QString &text);

    bool hasHeader() const { return !m_header.isEmpty(); }
    /// The column whose header has one of these words, letter case aside.
    std::optional<int> findColumn(const QStringList &words) const;
    QString header(int column) const { return m_header.value(column); }
    int columnCount() const { return m_columnCount; }
    int rowCount() const { return int(m_rows.size()); }

    double number(int row, int column) const;
    /// Such as "line 12".
    std::string place(int row) const;

    struct Row
    {
        int line = 0;
        QStringList cells;
    };

private:
    QStringList m_header;
    std::vector<Row> m_rows;
    int m_columnCount = 0;
};

} // namespace dryfire

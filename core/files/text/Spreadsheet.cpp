#include "core/files/text/Spreadsheet.h"

#include "core/files/Text.h"

namespace dryfire {

namespace {

std::string spreadsheetCell(const std::string &text)
{
    QString cell = toQString(text);
    if (const QString start = cell.trimmed().left(1);
        !start.isEmpty() && QStringView(u"=+-@").contains(start) && !parseNumber(cell))
        cell.prepend(u'\'');
    if (text.find_first_of(",;\"\t\r\n") != std::string::npos)
        cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
    return cell.toStdString();
}

} // namespace

std::string formatForSpreadsheet(const std::vector<std::vector<std::string>> &rows, CellSeparator separator)
{
    std::string text;
    for (const std::vector<std::string> &row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text += spreadsheetCell(row[column]) + (column + 1 < row.size() ? char(separator) : '\n');
    }
    // Without a byte order mark, Excel reads a CSV file in the system's old code page.
    const bool needsMark =
        separator != CellSeparator::Tab && std::ranges::any_of(text, [](char c) { return std::uint8_t(c) > 127; });
    return needsMark ? "\xEF\xBB\xBF" + text : text;
}

} // namespace dryfire

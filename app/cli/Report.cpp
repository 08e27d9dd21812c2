#include "app/cli/Report.h"

#include "core/files/Text.h"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

namespace dryfire {

namespace {

void printTable(const std::vector<std::vector<std::string>> &rows)
{
    std::vector<qsizetype> widths;
    for (const auto &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], toQString(row[column]).size());
    }
    for (const auto &row : rows) {
        QString line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString cell = toQString(row[column]);
            const bool isNumeric = column < rows.back().size() && parseNumber(toQString(rows.back()[column]));
            line += (isNumeric ? cell.rightJustified(widths[column]) : cell.leftJustified(widths[column])) + "  ";
        }
        while (line.endsWith(u' '))
            line.chop(1);
        std::cout << line.toStdString() << '\n';
    }
}

} // namespace

void printReport(const Report &report, ReportForm form)
{
    for (const std::string &note : report.notes)
        std::cerr << note << '\n';
    if (form == ReportForm::ForPrograms) {
        std::cout << formatJson(report.json).toStdString();
        return;
    }
    if (report.table.size() > 1)
        printTable(report.table);
    for (const std::string &line : report.summary)
        std::cout << line << '\n';
}

std::string fixed(double number, int decimals)
{
    return fmt::format("{:.{}f}", std::abs(number) <= 0.5 * std::pow(10, -decimals) ? 0.0 : number, decimals);
}

std::string vectorCell(const Vector &vector, int decimals)
{
    return fmt::format("{}, {}, {}", fixed(vector.x(), decimals), fixed(vector.y(), decimals),
                       fixed(vector.z(), decimals));
}

} // namespace dryfire

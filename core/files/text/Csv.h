#pragma once

#include "core/files/Text.h"

#include <QStringList>

#include <string>
#include <vector>

namespace dryfire {

struct CsvRow
{
    /// The line on which it starts, counted from 1.
    int line = 0;
    /// They are trimmed, and the empty ones at the end are left out.
    QStringList cells;
    /// This counts those empty cells too.
    qsizetype width = 0;

    std::string place() const { return "line " + std::to_string(line); }
};

struct CsvRows
{
    std::vector<CsvRow> rows;
    QChar separator;
};

/// Splits text as RFC 4180 does, by the separator, or else by whichever of tabs, semicolons, bars, commas and spaces
/// gives rows of numbers. Empty rows are left out. Throws FileException.
CsvRows splitCsv(QString text, std::optional<QChar> separator = {});

/// Reads a cell as a number, with or without a degree sign after it.
std::optional<double> numberInCell(QStringView cell, DecimalMark mark = DecimalMark::Comma);
qsizetype countNumbers(const QStringList &cells);

} // namespace dryfire

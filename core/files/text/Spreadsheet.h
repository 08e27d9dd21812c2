#pragma once

#include <string>
#include <vector>

namespace dryfire {

enum class CellSeparator : char { Comma = ',', Semicolon = ';', Tab = '\t' };

/// Writes rows as RFC 4180 does. A text that a spreadsheet would run as a formula gets an apostrophe in front. A file's
/// text that is not all ASCII starts with a byte order mark.
std::string formatForSpreadsheet(const std::vector<std::vector<std::string>> &rows, CellSeparator separator);

} // namespace dryfire

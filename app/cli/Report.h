#pragma once

#include "core/files/text/Json.h"
#include "core/mechanics/Vector.h"

namespace dryfire {

/// Falling short is exit code 1.
enum class Outcome { Done, FellShort };

/// What a command found, in both of the forms in which it can be printed.
struct Report
{
    Json json = Json::object();
    /// The table that is printed without --json. The first row holds the headings.
    std::vector<std::vector<std::string>> table;
    /// These lines are printed after the table.
    std::vector<std::string> summary;
    /// These lines go to standard error, with or without --json.
    std::vector<std::string> notes;
    Outcome outcome = Outcome::Done;
};

enum class ReportForm { ForPeople, ForPrograms };

void printReport(const Report &report, ReportForm form);

// These format the cells of a table.
std::string fixed(double number, int decimals);
std::string vectorCell(const Vector &vector, int decimals = 1);

} // namespace dryfire

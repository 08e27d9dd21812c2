#pragma once

#include "core/io/text/Json.h"
#include "core/model/Error.h"

#include <functional>

namespace CLI {
class App;
}

namespace dryfire {

/// Falling short is exit code 1.
enum class Outcome { Done, FellShort };

/// What a command found, in both of the forms in which it can be printed.
struct Report
{
    Json json = Json::object();
    /// For people. The first row holds the headings.
    std::vector<std::vector<std::string>> table;
    /// For people, after the table.
    std::vector<std::string> summary;
    /// To standard error, with either form.
    std::vector<std::string> notes;
    Outcome outcome = Outcome::Done;
};

/// Runs once the arguments have been parsed.
using Runner = std::function<Result<Report>()>;

// Each declares its options on its own subcommand.
Runner declareImport(CLI::App &command);
Runner declareCurve(CLI::App &command);
Runner declareRecoil(CLI::App &command);
Runner declareSolve(CLI::App &command);
Runner declareBounce(CLI::App &command);
Runner declareClimb(CLI::App &command);
Runner declareSquad(CLI::App &command);
Runner declareClimbMap(CLI::App &command);
Runner declareRicochetFan(CLI::App &command);
Runner declareBankShots(CLI::App &command);
Runner declareSpawnMap(CLI::App &command);
Runner declareCheck(CLI::App &command);
Runner declareExport(CLI::App &command);
Runner declareSettings(CLI::App &command);

} // namespace dryfire

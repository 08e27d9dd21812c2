#pragma once

#include "app/cli/Report.h"
#include "core/model/Error.h"

#include <functional>

namespace CLI {
class App;
}

namespace dryfire {

/// Runs once the arguments have been parsed.
using Runner = std::function<Result<Report>()>;

// Each declares its options on its own subcommand.
Runner declareImport(CLI::App &command);
Runner declareStatus(CLI::App &command);
Runner declareApply(CLI::App &command);
Runner declareRestore(CLI::App &command);
Runner declareConnect(CLI::App &command);
Runner declareWeapons(CLI::App &command);
Runner declareNumbers(CLI::App &command);
Runner declareLink(CLI::App &command);
Runner declareCurve(CLI::App &command);
Runner declareRecoil(CLI::App &command);
Runner declareSolve(CLI::App &command);
Runner declareFit(CLI::App &command);
Runner declareBalance(CLI::App &command);
Runner declareDiff(CLI::App &command);
Runner declareBounce(CLI::App &command);
Runner declareClimb(CLI::App &command);
Runner declareSquad(CLI::App &command);
Runner declareTrace(CLI::App &command);
Runner declareMap(CLI::App &command);
Runner declareClimbMap(CLI::App &command);
Runner declareRicochetFan(CLI::App &command);
Runner declareBankShots(CLI::App &command);
Runner declareSpawnMap(CLI::App &command);
Runner declareAudit(CLI::App &command);
Runner declareRoute(CLI::App &command);
Runner declareSight(CLI::App &command);
Runner declareReview(CLI::App &command);
Runner declareCheck(CLI::App &command);
Runner declareExport(CLI::App &command);
Runner declareSettings(CLI::App &command);

} // namespace dryfire

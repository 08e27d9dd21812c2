#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Report.h"
#include "core/connection/LiveWrite.h"

namespace dryfire {

void addWaitOption(CLI::App &command, std::optional<double> &seconds);
Patience patienceOf(const std::optional<double> &seconds);
/// Adds what became of an apply or a restore in an open Unreal editor.
Report withEditorOutcome(Report report, const EditorOutcome &outcome);

} // namespace dryfire

#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/climb/ClimbStrips.h"

namespace dryfire {

IssueCode codeOf(ClimbWarningCode code);
/// The name that the command line reports, such as "no_room".
std::string_view keyOf(ClimbWarningCode code);
std::string_view labelOf(ClimbWarningCode code);
std::string_view labelOf(ClimbCheck check);

/// A sentence with the numbers that decided the check. Heights are over the review's floor.
std::string describeVerdict(const Scene &scene, const ClimbReview &review, ClimbCheck check);
std::string describeWarning(const Scene &scene, const ClimbReview &review, const ClimbWarning &warning);

/// Gives a sentence such as "Vault from 90 to 100 cm away".
std::string describeApproach(const ApproachStrip &strip, const PassRange &range);
std::string describeWallRange(const PassRange &range);

} // namespace dryfire

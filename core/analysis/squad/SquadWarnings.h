#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/squad/SquadReview.h"

namespace dryfire {

/// Members who were placed, and who would be of no use where they stand.
struct SquadWarning
{
    /// It is SealedIn or CutOff.
    IssueCode code = IssueCode::CutOff;
    /// The mesh that they are inside of, or the ground that they stand on.
    ObjectId object = ObjectId::None;
    /// The centres of their capsules.
    std::vector<Vector> members = {};
    std::string message = {};
};

/// There is one for each kind of fault and object.
std::vector<SquadWarning> squadWarnings(const Scene &scene, const SquadRun &run);

} // namespace dryfire

#pragma once

#include "core/model/Project.h"

namespace dryfire {

struct RecoilWarning
{
    std::string_view code;
    std::string message;
};

/// Sentences about why a weapon, aim punch or curve will not play as its author probably expects.
std::vector<RecoilWarning> recoilWarnings(const Project &project, const Asset &asset);

} // namespace dryfire

#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/level/Level.h"

namespace dryfire {

std::vector<Issue> checkRecoil(const Project &project);
/// Every check, the gravest issues first. Files that could not be read are reported too, and a level whose files have
/// not been tried yet is left out.
std::vector<Issue> checkProject(const Project &project, const LevelFiles &files);

} // namespace dryfire

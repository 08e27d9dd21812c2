#pragma once

#include "core/unreal/graph/Graph.h"
#include "core/unreal/source/Flow.h"

namespace dryfire::unreal {

/// Where each variable, argument and result of a graph goes, through any arithmetic on the way. `scope` is the
/// Blueprint's package.
std::vector<Flow> flowsOf(const Graph &graph, const std::string &scope);

/// Where a number that enters at this input goes.
std::vector<Flow> flowsFrom(const Graph &graph, const Node &node, const Pin &input, const std::string &scope);

} // namespace dryfire::unreal

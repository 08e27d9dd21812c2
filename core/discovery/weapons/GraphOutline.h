#pragma once

#include "core/discovery/weapons/GameOutline.h"
#include "core/unreal/graph/Graph.h"

namespace dryfire {

/// Collects the literals and the references of the nodes that can run.
GraphOutline outlineGraph(const Profile &profile, const unreal::Graph &graph, const std::string &package);
/// The rows that a graph asks a table for, in lower case.
std::set<std::string> rowNamesIn(const unreal::Graph &graph);

} // namespace dryfire

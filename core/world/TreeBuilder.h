#pragma once

#include "core/world/TriangleMesh.h"
#include "core/world/WideTree.h"

namespace dryfire::wide {

/// The first node is the root.
struct Tree
{
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
};

/// Embree chooses the splits, on all cores.
Tree buildTree(const TriangleMesh &mesh);

} // namespace dryfire::wide

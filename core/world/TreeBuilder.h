#pragma once

#include "core/world/TriangleMesh.h"
#include "core/world/WideTree.h"

namespace dryfire::wide {

/// The first node is the root.
struct Tree
{
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
    /// Floats hold the corners exactly, as is usual for a file, so the mesh itself need not be fetched.
    bool isExact = true;
};

/// Embree chooses the splits, on all cores.
Tree buildTree(const TriangleMesh &mesh);
/// The nodes of a tree whose leaves are the boxes themselves. There must be at least one box, and none may be empty.
std::vector<Node> buildBoxTree(const std::vector<Bounds> &boxes);

} // namespace dryfire::wide

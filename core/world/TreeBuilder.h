#pragma once

#include "core/world/Pose.h"
#include "core/world/TriangleMesh.h"
#include "core/world/WideTree.h"

namespace dryfire::wide {

/// The first node is the root.
struct Tree
{
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
    std::vector<BoxLeaf> boxLeaves;
    /// Floats hold the corners exactly, as is usual for a file, so the mesh itself need not be fetched.
    bool isExact = true;
};

/// Embree chooses the splits, on all cores.
Tree buildTree(const TriangleMesh &mesh);

/// A box along the axes of a pose, whose scale is 1.
struct OrientedBox
{
    Pose pose;
    Bounds bounds;
};

Tree buildBoxTree(const std::vector<OrientedBox> &boxes);

} // namespace dryfire::wide

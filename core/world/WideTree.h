#pragma once

#include <cstdint>

// The search tree over a mesh's triangles or a level's bodies, eight wide so that one vector instruction tests all of a
// node or a leaf. It is in floats, and only finds candidates.
//
// The walk is compiled once for each instruction set. These headers therefore use nothing inline from elsewhere: the
// linker could otherwise pick a copy that the processor cannot run.

namespace dryfire::wide {

constexpr int width = 8;
constexpr int maxDepth = 64;
/// This bit is set in a child's index if it is a leaf's.
constexpr std::uint32_t leafFlag = 0x8000'0000;
constexpr float farAway = 1e18F;

/// An unused child has an empty box.
struct alignas(32) Node
{
    /// The indices go by axis, then low or high, then child.
    float bounds[3][2][width];
    std::uint32_t children[width];
};

/// A leaf is kept small, since a query spends most of its time waiting for these to come from memory.
struct alignas(64) Leaf
{
    /// The indices go by corner, then axis, then triangle. Unused triangles are far away.
    float corners[3][3][width];
    std::uint32_t triangles[width];
};

/// The oriented boxes around eight bodies. Most bodies that a sweep passes are ruled out here, and are never loaded.
struct alignas(64) BoxLeaf
{
    /// Unused boxes are far away.
    float centres[3][width];
    /// The indices go by the box's own axis, then the tree's.
    float axes[3][3][width];
    float halfSizes[3][width];
    std::uint32_t bodies[width];
};

/// A sphere swept from time 0 to 1.
struct Query
{
    const Node *nodes;
    /// A tree has only one of these two kinds.
    const Leaf *leaves;
    const BoxLeaf *boxLeaves;
    float start[3];
    float move[3];
    /// The sphere's radius, with a margin for rounding.
    float radius;
    /// Gets each triangle that may be touched, roughly from first to last. Returns the time after which none matters.
    float (*visit)(void *context, const Leaf &leaf, int lane);
    float (*visitBox)(void *context, std::uint32_t index);
    void *context;
};

void walkPortably(const Query &query);
#ifdef DRYFIRE_AVX2
void walkWithAvx2(const Query &query);
#endif

} // namespace dryfire::wide

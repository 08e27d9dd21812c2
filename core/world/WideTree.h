#pragma once

#include <cstdint>

// The search tree over a mesh, eight wide so that one vector instruction tests all of a node or a leaf. It is in floats
// about the mesh's centre, and only finds candidates.
//
// The walk is compiled once for each instruction set. These headers therefore use nothing inline from elsewhere: the
// linker could otherwise pick a copy that the processor cannot run.

namespace dryfire::wide {

constexpr int width = 8;
constexpr int maxDepth = 64;
/// Set in a child's index if it is a leaf's.
constexpr std::uint32_t leafFlag = 0x8000'0000;

/// An unused child has an empty box.
struct alignas(32) Node
{
    /// By axis, then low or high, then child.
    float bounds[3][2][width];
    std::uint32_t children[width];
};

struct alignas(32) Leaf
{
    /// Each triangle's own plane and the three that stand on its edges and face outwards, as x, y, z and offset.
    /// Nothing is near an unused triangle's plane.
    float planes[4][4][width];
    std::uint32_t triangles[width];
};

/// A sphere swept from time 0 to 1.
struct Query
{
    const Node *nodes;
    const Leaf *leaves;
    float start[3];
    float move[3];
    /// With room for rounding.
    float radius;
    /// Gets each triangle that may be touched, roughly from first to last. Returns the time after which none matters.
    float (*visit)(void *context, std::uint32_t triangle);
    void *context;
};

void walkPortably(const Query &query);
#ifdef DRYFIRE_AVX2
void walkWithAvx2(const Query &query);
#endif

} // namespace dryfire::wide

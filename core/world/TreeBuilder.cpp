#include "core/world/TreeBuilder.h"

#if DRYFIRE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <array>
#include <memory>

namespace dryfire::wide {

namespace {

/// A node or a leaf as Embree hands it over.
struct Draft
{
    unsigned childCount = 0;
    std::array<const Draft *, width> children{};
    unsigned triangleCount = 0;
    std::array<std::uint32_t, width> triangles{};
};

Draft *newDraft(RTCThreadLocalAllocator allocator)
{
    return new (rtcThreadLocalAlloc(allocator, sizeof(Draft), alignof(Draft))) Draft;
}

void setCallbacks(RTCBuildArguments &arguments)
{
    arguments.createNode = [](RTCThreadLocalAllocator allocator, unsigned, void *) -> void * {
        return newDraft(allocator);
    };
    arguments.setNodeChildren = [](void *node, void **children, unsigned count, void *) {
        auto &draft = *static_cast<Draft *>(node);
        for (draft.childCount = 0; draft.childCount < count; ++draft.childCount)
            draft.children[draft.childCount] = static_cast<const Draft *>(children[draft.childCount]);
    };
    arguments.setNodeBounds = [](void *, const RTCBounds **, unsigned, void *) {};
    arguments.createLeaf = [](RTCThreadLocalAllocator allocator, const RTCBuildPrimitive *primitives, std::size_t count,
                              void *) -> void * {
        Draft *draft = newDraft(allocator);
        for (; draft->triangleCount < count; ++draft->triangleCount)
            draft->triangles[draft->triangleCount] = primitives[draft->triangleCount].primID;
        return draft;
    };
}

Bounds boundsAbout(const Triangle &triangle, const Vector &centre)
{
    return {triangle.a.cwiseMin(triangle.b).cwiseMin(triangle.c) - centre,
            triangle.a.cwiseMax(triangle.b).cwiseMax(triangle.c) - centre};
}

class Flattener
{
public:
    explicit Flattener(const TriangleMesh &mesh)
        : m_mesh(mesh)
        , m_centre(mesh.bounds().centre())
    {
    }

    /// Returns the bounds of all that is under the node.
    Bounds addNode(const Draft &draft)
    {
        constexpr float beyondEverything = 1e18F;
        const std::size_t index = tree.nodes.size();
        tree.nodes.emplace_back();
        Bounds whole;
        for (unsigned lane = 0; lane < width; ++lane) {
            Bounds bounds{Vector::Constant(beyondEverything), Vector::Constant(-beyondEverything)};
            if (lane < draft.childCount) {
                const Draft &child = *draft.children[lane];
                tree.nodes[index].children[lane] = child.childCount > 0 ? std::uint32_t(tree.nodes.size())
                                                                        : std::uint32_t(tree.leaves.size()) | leafFlag;
                bounds = child.childCount > 0 ? addNode(child) : addLeaf(child);
                whole.add(bounds);
            }
            for (int axis = 0; axis < 3; ++axis) {
                tree.nodes[index].bounds[axis][0][lane] = float(bounds.low[axis]);
                tree.nodes[index].bounds[axis][1][lane] = float(bounds.high[axis]);
            }
        }
        return whole;
    }

    Tree tree;

private:
    Bounds addLeaf(const Draft &draft)
    {
        Leaf &leaf = tree.leaves.emplace_back();
        std::ranges::fill(leaf.planes[0][3], 1e18F);
        Bounds bounds;
        for (unsigned lane = 0; lane < draft.triangleCount; ++lane) {
            const Triangle &triangle = m_mesh.triangles()[leaf.triangles[lane] = draft.triangles[lane]];
            const auto setPlane = [&](int plane, const Vector &normal, const Vector &point) {
                for (int axis = 0; axis < 3; ++axis)
                    leaf.planes[plane][axis][lane] = float(normal[axis]);
                leaf.planes[plane][3][lane] = float(normal.dot(m_centre - point));
            };
            const Vector front = triangle.areaNormal().normalized();
            setPlane(0, front, triangle.a);
            setPlane(1, cross(triangle.b - triangle.a, front).normalized(), triangle.a);
            setPlane(2, cross(triangle.c - triangle.b, front).normalized(), triangle.b);
            setPlane(3, cross(triangle.a - triangle.c, front).normalized(), triangle.c);
            bounds.add(boundsAbout(triangle, m_centre));
        }
        return bounds;
    }

    const TriangleMesh &m_mesh;
    Vector m_centre;
};

} // namespace

Tree buildTree(const TriangleMesh &mesh)
{
    std::vector<RTCBuildPrimitive> primitives;
    primitives.reserve(mesh.triangles().size());
    for (const Triangle &triangle : mesh.triangles()) {
        const auto [low, high] = boundsAbout(triangle, mesh.bounds().centre());
        primitives.push_back({float(low.x()), float(low.y()), float(low.z()), 0, float(high.x()), float(high.y()),
                              float(high.z()), unsigned(primitives.size())});
    }
    // Never released, since a build may outlive any static object.
    static RTCDevice device = rtcNewDevice(nullptr);
    const std::unique_ptr<RTCBVHTy, void (*)(RTCBVH)> memory(rtcNewBVH(device), rtcReleaseBVH);
    RTCBuildArguments arguments = rtcDefaultBuildArguments();
    arguments.buildQuality = RTC_BUILD_QUALITY_MEDIUM;
    arguments.maxBranchingFactor = arguments.maxLeafSize = arguments.sahBlockSize = width;
    arguments.maxDepth = maxDepth - 2;
    arguments.intersectionCost = 2;
    arguments.bvh = memory.get();
    arguments.primitives = primitives.data();
    arguments.primitiveCount = arguments.primitiveArrayCapacity = primitives.size();
    setCallbacks(arguments);
    const auto *root = primitives.empty() ? nullptr : static_cast<const Draft *>(rtcBuildBVH(&arguments));
    if (!root && !primitives.empty())
        throw std::bad_alloc();

    Flattener flattener(mesh);
    flattener.addNode(root && root->childCount > 0 ? *root : Draft{unsigned(root != nullptr), {root}});
    flattener.tree.nodes.shrink_to_fit();
    flattener.tree.leaves.shrink_to_fit();
    return std::move(flattener.tree);
}

} // namespace dryfire::wide

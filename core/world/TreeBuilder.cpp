#include "core/world/TreeBuilder.h"

#if DRYFIRE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <array>
#include <memory>
#include <span>

namespace dryfire::wide {

namespace {

/// A node or a leaf as Embree hands it over.
struct Draft
{
    unsigned childCount = 0;
    std::array<const Draft *, width> children{};
    unsigned primitiveCount = 0;
    std::array<std::uint32_t, width> primitives{};
    /// A leaf's bounds enclose only those parts of its triangles that it stands for.
    Bounds bounds = {};
};

Draft *newDraft(RTCThreadLocalAllocator allocator)
{
    void *memory = rtcThreadLocalAlloc(allocator, sizeof(Draft), alignof(Draft));
    // Embree catches this, and then gives no tree.
    if (!memory)
        throw std::bad_alloc();
    return new (memory) Draft;
}

Bounds boundsOfPart(const RTCBuildPrimitive &part)
{
    return {{part.lower_x, part.lower_y, part.lower_z}, {part.upper_x, part.upper_y, part.upper_z}};
}

/// Long triangles are shared between leaves, which keeps the boxes tight.
void splitPart(const RTCBuildPrimitive *part, unsigned axis, float position, RTCBounds *below, RTCBounds *above,
               void *mesh)
{
    const Triangle &triangle = static_cast<const TriangleMesh *>(mesh)->triangles()[part->primID];
    std::array<Bounds, 2> sides;
    for (const auto &[from, to] :
         {Segment{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
        const double fromSide = from[axis] - position;
        const double toSide = to[axis] - position;
        sides[std::size_t(fromSide > 0)].add(from);
        if ((fromSide > 0) != (toSide > 0)) {
            for (Bounds &side : sides)
                side.add(Vector(from + (to - from) * fromSide / (fromSide - toSide)));
        }
    }
    const Bounds whole = boundsOfPart(*part);
    for (const auto &[side, result] : {std::pair(sides[0], below), {sides[1], above}}) {
        const Eigen::Vector3f low = side.low.cwiseMax(whole.low).cwiseMin(whole.high).cast<float>();
        const Eigen::Vector3f high = side.high.cwiseMin(whole.high).cast<float>().cwiseMax(low);
        *result = {low.x(), low.y(), low.z(), 0, high.x(), high.y(), high.z(), 0};
    }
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
        for (const RTCBuildPrimitive &part : std::span(primitives, count)) {
            draft->primitives[draft->primitiveCount++] = part.primID;
            draft->bounds.add(boundsOfPart(part));
        }
        return draft;
    };
}

Bounds boundsOfTriangle(const Triangle &triangle)
{
    return {triangle.a.cwiseMin(triangle.b).cwiseMin(triangle.c), triangle.a.cwiseMax(triangle.b).cwiseMax(triangle.c)};
}

class Flattener
{
public:
    /// The primitives are the triangles of the mesh or, without one, the boxes.
    Flattener(const TriangleMesh *mesh, std::span<const OrientedBox> boxes)
        : m_mesh(mesh)
        , m_boxes(boxes)
    {
    }

    /// Returns the bounds of all that is under the node.
    Bounds addNode(const Draft &draft)
    {
        const std::size_t index = tree.nodes.size();
        tree.nodes.emplace_back();
        Bounds whole;
        for (unsigned lane = 0; lane < width; ++lane) {
            Bounds bounds{Vector::Constant(farAway), Vector::Constant(-farAway)};
            if (lane < draft.childCount) {
                const Draft &child = *draft.children[lane];
                const bool isNode = child.childCount > 0;
                const auto leaf = std::uint32_t(m_mesh ? tree.leaves.size() : tree.boxLeaves.size());
                tree.nodes[index].children[lane] = isNode ? std::uint32_t(tree.nodes.size()) : leaf | leafFlag;
                bounds = isNode ? addNode(child) : m_mesh ? addLeaf(child) : addBoxLeaf(child);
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
        for (auto &corner : leaf.corners)
            std::ranges::fill(corner[0], farAway);
        for (unsigned lane = 0; lane < draft.primitiveCount; ++lane) {
            const Triangle &triangle = m_mesh->triangles()[leaf.triangles[lane] = draft.primitives[lane]];
            for (int axis = 0; axis < 3; ++axis) {
                for (int corner = 0; corner < 3; ++corner) {
                    const double exact = (corner == 0 ? triangle.a : corner == 1 ? triangle.b : triangle.c)[axis];
                    leaf.corners[corner][axis][lane] = float(exact);
                    tree.isExact = tree.isExact && leaf.corners[corner][axis][lane] == exact;
                }
            }
        }
        return draft.bounds;
    }

    Bounds addBoxLeaf(const Draft &draft)
    {
        BoxLeaf &leaf = tree.boxLeaves.emplace_back();
        std::ranges::fill(leaf.centres[0], farAway);
        for (unsigned lane = 0; lane < draft.primitiveCount; ++lane) {
            const auto &[pose, bounds] = m_boxes[leaf.bodies[lane] = draft.primitives[lane]];
            const Vector centre = pose.apply(bounds.centre());
            for (int axis = 0; axis < 3; ++axis) {
                leaf.centres[axis][lane] = float(centre[axis]);
                leaf.halfSizes[axis][lane] = float(bounds.size()[axis] / 2);
                for (int part = 0; part < 3; ++part)
                    leaf.axes[axis][part][lane] = float(pose.axes(part, axis));
            }
        }
        return draft.bounds;
    }

    const TriangleMesh *m_mesh;
    std::span<const OrientedBox> m_boxes;
};

RTCBuildPrimitive primitiveOf(const Bounds &box, std::size_t index)
{
    const auto &[low, high] = box;
    return {float(low.x()),  float(low.y()),  float(low.z()),  0,
            float(high.x()), float(high.y()), float(high.z()), unsigned(index)};
}

/// The primitives are the triangles of the mesh, if there is one.
Tree buildOver(std::vector<RTCBuildPrimitive> primitives, const TriangleMesh *mesh,
               std::span<const OrientedBox> boxes = {})
{
    // The device is never released, since a build may outlive any static object.
    static RTCDevice device = rtcNewDevice(nullptr);
    const std::unique_ptr<RTCBVHTy, void (*)(RTCBVH)> memory(rtcNewBVH(device), rtcReleaseBVH);
    RTCBuildArguments arguments = rtcDefaultBuildArguments();
    arguments.maxBranchingFactor = width;
    arguments.minLeafSize = arguments.maxLeafSize = arguments.sahBlockSize = width;
    arguments.maxDepth = maxDepth - 2;
    arguments.intersectionCost = 2;
    arguments.bvh = memory.get();
    arguments.primitiveCount = primitives.size();
    if (mesh) {
        arguments.buildQuality = RTC_BUILD_QUALITY_HIGH;
        arguments.splitPrimitive = splitPart;
        arguments.userPtr = const_cast<TriangleMesh *>(mesh);
        primitives.resize(primitives.size() * 3 / 2);
    }
    arguments.primitives = primitives.data();
    arguments.primitiveArrayCapacity = primitives.size();
    setCallbacks(arguments);
    const auto *root = primitives.empty() ? nullptr : static_cast<const Draft *>(rtcBuildBVH(&arguments));
    if (!root && !primitives.empty())
        throw std::bad_alloc();

    Flattener flattener(mesh, boxes);
    flattener.addNode(root && root->childCount > 0 ? *root : Draft{unsigned(root != nullptr), {root}});
    flattener.tree.nodes.shrink_to_fit();
    flattener.tree.leaves.shrink_to_fit();
    flattener.tree.boxLeaves.shrink_to_fit();
    return std::move(flattener.tree);
}

} // namespace

Tree buildTree(const TriangleMesh &mesh)
{
    std::vector<RTCBuildPrimitive> primitives;
    primitives.reserve(2 * mesh.triangles().size());
    for (const Triangle &triangle : mesh.triangles())
        primitives.push_back(primitiveOf(boundsOfTriangle(triangle), primitives.size()));
    return buildOver(std::move(primitives), &mesh);
}

Tree buildBoxTree(const std::vector<OrientedBox> &boxes)
{
    std::vector<RTCBuildPrimitive> primitives;
    primitives.reserve(boxes.size());
    for (const auto &[pose, bounds] : boxes)
        primitives.push_back(primitiveOf(pose.apply(bounds), primitives.size()));
    return buildOver(std::move(primitives), nullptr, boxes);
}

} // namespace dryfire::wide

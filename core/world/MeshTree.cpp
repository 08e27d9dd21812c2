#include "core/world/MeshTree.h"

#include "core/world/TriangleSearches.h"

namespace dryfire {

MeshTree::MeshTree(TriangleMesh mesh, Instructions instructions)
    : m_mesh(std::move(mesh))
    , m_tree(wide::buildTree(m_mesh))
    , m_walker(m_mesh.bounds(), instructions)
{
}

template <typename Visit>
void MeshTree::forCandidates(const Sweep &sweep, Visit &visit) const
{
    if (m_mesh.triangles().empty())
        return;
    struct Context
    {
        const MeshTree &tree;
        Visit &visit;
        TreeWalker::Part part;
    } context{*this, visit, {}};
    const auto relay = [](void *pointer, const wide::Leaf &leaf, int lane) {
        const auto &[tree, visitor, part] = *static_cast<Context *>(pointer);
        const auto corner = [&](int index) {
            return Vector(leaf.corners[index][0][lane], leaf.corners[index][1][lane], leaf.corners[index][2][lane]);
        };
        const std::uint32_t index = leaf.triangles[lane];
        return part.limitAt(visitor(
            tree.m_tree.isExact ? Triangle{corner(0), corner(1), corner(2)} : tree.m_mesh.triangles()[index], index));
    };
    m_walker.walk(sweep,
                  {.nodes = m_tree.nodes.data(), .leaves = m_tree.leaves.data(), .visit = relay, .context = &context},
                  context.part);
}

MeshCollider::MeshCollider(std::shared_ptr<const MeshTree> tree, const Vector &scale, Sides sides)
    : m_tree(std::move(tree))
    , m_scale(scale)
    , m_perScale(scale.cwiseInverse())
    , m_sides(sides)
{
}

Bounds MeshCollider::bounds() const
{
    const Bounds &unscaled = m_tree->mesh().bounds();
    return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
}

bool MeshCollider::isSameAs(const Collider &other) const
{
    const auto *mesh = dynamic_cast<const MeshCollider *>(&other);
    return mesh && mesh->m_tree == m_tree && mesh->m_scale == m_scale && mesh->m_sides == m_sides;
}

Sweep MeshCollider::inMeshUnits(const Sweep &sweep) const
{
    return {sweep.start.cwiseProduct(m_perScale), sweep.move.cwiseProduct(m_perScale),
            std::max(sweep.radius, 2 * lineTolerance) * m_perScale.maxCoeff()};
}

std::optional<Contact> MeshCollider::sweep(const Sweep &sweep, double latest) const
{
    FirstTriangle first{sweep, m_scale, std::max(m_sides, sweep.sides), latest};
    m_tree->forCandidates(inMeshUnits(sweep), first);
    return first.contact;
}

std::optional<ClosestPoint> MeshCollider::nearestWithin(const Segment &segment, double reach) const
{
    NearestTriangle nearest{segment, m_scale, reach};
    m_tree->forCandidates(inMeshUnits({segment.from, segment.to - segment.from, reach}), nearest);
    return nearest.closest;
}

} // namespace dryfire

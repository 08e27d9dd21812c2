#pragma once

#include "core/world/TreeBuilder.h"
#include "core/world/TreeWalker.h"

#include <memory>

namespace dryfire {

/// A mesh with its search tree. The tree only finds candidates, and each is then solved in doubles. The radius and the
/// scale are given per query, so that changing them rebuilds nothing.
class MeshTree
{
public:
    explicit MeshTree(TriangleMesh mesh, Instructions instructions = Instructions::Fastest);

    const TriangleMesh &mesh() const { return m_mesh; }

    /// Calls `visit` with each triangle, and its index, that a sweep in the mesh's own units may touch. It returns the
    /// time after which no more are wanted.
    template <typename Visit>
    void forCandidates(const Sweep &sweep, Visit &visit) const;

private:
    TriangleMesh m_mesh;
    wide::Tree m_tree;
    TreeWalker m_walker;
};

/// Shares ownership of the tree.
inline std::shared_ptr<const TriangleMesh> trianglesOf(const std::shared_ptr<const MeshTree> &tree)
{
    return {tree, &tree->mesh()};
}

class MeshCollider : public Collider
{
public:
    MeshCollider(std::shared_ptr<const MeshTree> tree, const Vector &scale, Sides sides);

    const TriangleMesh &mesh() const { return m_tree->mesh(); }
    const Vector &scale() const { return m_scale; }

    Bounds bounds() const override;
    bool isSameAs(const Collider &other) const override;
    std::optional<Contact> sweep(const Sweep &sweep, double latest) const override;
    std::optional<ClosestPoint> nearestWithin(const Segment &segment, double reach) const override;

private:
    Sweep inMeshUnits(const Sweep &sweep) const;

    std::shared_ptr<const MeshTree> m_tree;
    Vector m_scale;
    Vector m_perScale;
    Sides m_sides;
};

} // namespace dryfire

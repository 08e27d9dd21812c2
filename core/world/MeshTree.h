#pragma once

#include "core/world/TriangleMesh.h"

#include <memory>

namespace dryfire {

/// A mesh with Embree's search trees over it. Embree only finds candidates, in floats about the mesh's centre; each is
/// then solved in doubles. The scale is given per query, so that resizing a mesh rebuilds nothing.
/// A tree is built on first use for each power of two of the radius. Safe to query from several threads.
class MeshTree
{
public:
    explicit MeshTree(TriangleMesh mesh);
    ~MeshTree();

    const TriangleMesh &mesh() const { return m_mesh; }
    /// Builds now the tree that lines and overlaps use.
    void prepare() const;
    std::optional<Contact> sweep(const Sweep &sweep, const Vector &scale, Sides sides) const;
    std::optional<Nearness> nearestWithin(const Segment &segment, double reach, const Vector &scale) const;

private:
    class Scenes;

    TriangleMesh m_mesh;
    std::unique_ptr<Scenes> m_scenes;
};

class MeshCollider : public Collider
{
public:
    MeshCollider(std::shared_ptr<const MeshTree> tree, const Vector &scale, Sides sides)
        : m_tree(std::move(tree))
        , m_scale(scale)
        , m_sides(sides)
    {
    }

    Bounds bounds() const override
    {
        const Bounds &unscaled = m_tree->mesh().bounds();
        return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
    }

    std::optional<Contact> sweep(const Sweep &sweep) const override { return m_tree->sweep(sweep, m_scale, m_sides); }

    std::optional<Nearness> nearestWithin(const Segment &segment, double reach) const override
    {
        return m_tree->nearestWithin(segment, reach, m_scale);
    }

private:
    std::shared_ptr<const MeshTree> m_tree;
    Vector m_scale;
    Sides m_sides;
};

} // namespace dryfire

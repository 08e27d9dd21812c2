#pragma once

#include "core/world/Triangle.h"

namespace dryfire {

/// Loose triangles, each with an area.
class TriangleMesh
{
public:
    const std::vector<Triangle> &triangles() const { return m_triangles; }
    const Bounds &bounds() const { return m_bounds; }
    void reserve(std::size_t count) { m_triangles.reserve(count); }

    /// Leaves out a triangle that has no area or is not finite.
    void add(const Triangle &triangle)
    {
        if (!triangle.hasArea())
            return;
        m_triangles.push_back(triangle);
        m_bounds.add(triangle.a);
        m_bounds.add(triangle.b);
        m_bounds.add(triangle.c);
    }

    void addQuad(const Vector &a, const Vector &b, const Vector &c, const Vector &d)
    {
        add({a, b, c});
        add({a, c, d});
    }

private:
    std::vector<Triangle> m_triangles;
    Bounds m_bounds;
};

} // namespace dryfire

#pragma once

#include "core/world/TriangleMesh.h"

#include <memory>

namespace dryfire {

/// A closed convex surface, which solids of any scale can share.
class ConvexHull
{
public:
    struct Face
    {
        /// It points outwards and has unit length.
        Vector normal;
        /// The distance of the face's plane from the origin, along the normal.
        double offset = 0;
        /// The face's triangles run from the end of the face before it up to this index.
        std::size_t triangleEnd = 0;
    };

    /// The mesh is closed and convex, and its triangles face outwards.
    static std::shared_ptr<const ConvexHull> ofMesh(const TriangleMesh &mesh);
    /// Points that lie in one plane or on one line give a hull a tenth of a millimetre thick. No points give null.
    static std::shared_ptr<const ConvexHull> around(const std::vector<Vector> &points);

    const TriangleMesh &mesh() const { return m_mesh; }
    const std::vector<Face> &faces() const { return m_faces; }
    /// Each corner is listed once.
    const std::vector<Vector> &corners() const { return m_corners; }
    /// Whether it is the same solid as the box around it.
    bool fillsItsBounds() const;

private:
    static std::shared_ptr<const ConvexHull> aroundVolume(const std::vector<Vector> &points);
    void addTriangle(const Triangle &triangle, const Vector &normal);
    void listCorners();

    TriangleMesh m_mesh;
    std::vector<Face> m_faces;
    std::vector<Vector> m_corners;
};

} // namespace dryfire

#pragma once

#include "core/world/TriangleMesh.h"

namespace dryfire {

/// Answers every query from the distance to a point, which is a convex function along any line.
class ConvexSolid : public Collider
{
public:
    virtual Nearness nearest(const Vector &point) const = 0;

    std::optional<Contact> sweep(const Sweep &sweep) const final;
    std::optional<Nearness> nearestWithin(const Segment &segment, double reach) const final;

protected:
    /// Where several faces meet, that of the one which most faces a direction.
    virtual Vector faceNormalAt(const Nearness &surface, const Vector &) const { return surface.normal; }
};

class Polyhedron : public ConvexSolid
{
public:
    /// The mesh is closed and convex, and its triangles face outwards.
    explicit Polyhedron(TriangleMesh hull);

    Bounds bounds() const override { return m_hull.bounds(); }
    Nearness nearest(const Vector &point) const override;

protected:
    Vector faceNormalAt(const Nearness &surface, const Vector &direction) const override;

private:
    double heightOver(std::size_t face, const Vector &point) const
    {
        return (point - m_hull.triangles()[face].a).dot(m_normals[face]);
    }

    TriangleMesh m_hull;
    std::vector<Vector> m_normals;
};

/// A convex outline turned about the Z axis and then grown all round: a true cylinder, cone, sphere or capsule.
class TurnedSolid : public ConvexSolid
{
public:
    /// The outline lies in the XZ plane, and runs from the axis at the bottom outwards and back to the axis at the top.
    TurnedSolid(std::vector<Vector> outline, double rounding);

    Bounds bounds() const override;
    Nearness nearest(const Vector &point) const override;

private:
    std::vector<Vector> m_outline;
    double m_rounding;
};

} // namespace dryfire

#pragma once

#include "core/world/TriangleMesh.h"

namespace dryfire {

/// Answers every query from the distance to a point, which is a convex function along any line.
class ConvexSolid : public Collider
{
public:
    virtual ClosestPoint nearest(const Vector &point) const = 0;

    std::optional<Contact> sweep(const Sweep &sweep, double latest) const final;
    std::optional<ClosestPoint> nearestWithin(const Segment &segment, double reach) const final;

protected:
    struct Approach
    {
        /// Before this time the sweep's centre is surely not within reach.
        double time = 0;
        /// The face that it comes through then, if the solid has flat ones. Their numbers are the solid's own.
        std::optional<std::size_t> face = {};
    };

    /// Gives nothing if the centre surely never comes within `reach`.
    virtual std::optional<Approach> earliestApproach(const Sweep &, double /*reach*/) const { return Approach(); }
    /// Most sweeps end in the middle of the face that they come through, which has a closed form. This gives nothing
    /// for the others.
    virtual std::optional<Contact> contactInFace(const Sweep &, double /*radius*/, std::size_t /*face*/) const
    {
        return {};
    }
    /// Where several faces meet, that of the one which most faces a direction.
    virtual Vector faceNormalAt(const ClosestPoint &surface, const Vector &) const { return surface.normal; }
};

/// A box along the axes, which may be flat.
class BoxSolid : public ConvexSolid
{
public:
    explicit BoxSolid(Bounds box)
        : m_box(std::move(box))
    {
    }

    Bounds bounds() const override { return m_box; }
    ClosestPoint nearest(const Vector &point) const override;

protected:
    std::optional<Approach> earliestApproach(const Sweep &sweep, double reach) const override;
    std::optional<Contact> contactInFace(const Sweep &sweep, double radius, std::size_t face) const override;
    Vector faceNormalAt(const ClosestPoint &surface, const Vector &direction) const override;

private:
    Bounds m_box;
};

/// All that is within a radius of an upright segment, which may be a point.
class CapsuleSolid : public ConvexSolid
{
public:
    /// The segment runs between two heights.
    CapsuleSolid(double bottom, double top, double radius);

    Bounds bounds() const override;
    ClosestPoint nearest(const Vector &point) const override;

private:
    double m_bottom;
    double m_top;
    double m_radius;
};

/// A convex outline turned about the Z axis: a true cylinder or cone.
class TurnedSolid : public ConvexSolid
{
public:
    /// The outline lies in the XZ plane, and runs from the axis at the bottom outwards and back to the axis at the top.
    explicit TurnedSolid(std::vector<Vector> outline);

    Bounds bounds() const override;
    ClosestPoint nearest(const Vector &point) const override;

private:
    std::vector<Vector> m_outline;
};

} // namespace dryfire

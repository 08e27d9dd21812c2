#pragma once

#include "core/world/ConvexHull.h"
#include "core/world/ConvexSolid.h"

#include <atomic>
#include <span>

namespace dryfire {

/// A convex hull at one scale. An instance holds no geometry of its own until a query first comes near it.
class Polyhedron : public ConvexSolid
{
public:
    explicit Polyhedron(std::shared_ptr<const ConvexHull> hull, const Vector &scale = Vector::Ones());
    ~Polyhedron() override;
    Polyhedron(const Polyhedron &) = delete;
    Polyhedron &operator=(const Polyhedron &) = delete;

    Bounds bounds() const override;
    ClosestPoint nearest(const Vector &point) const override;

protected:
    std::optional<Approach> earliestApproach(const Sweep &sweep, double reach) const override;
    std::optional<Contact> contactInFace(const Sweep &sweep, double radius, std::size_t face) const override;
    Vector faceNormalAt(const ClosestPoint &surface, const Vector &direction) const override;

private:
    /// Only an uneven scale turns the faces. Otherwise these are the hull's own, and each offset must be multiplied by
    /// m_offsetScale.
    const std::vector<ConvexHull::Face> &faces() const;
    double heightOver(const ConvexHull::Face &face, const Vector &point) const
    {
        return face.normal.dot(point) - face.offset * m_offsetScale;
    }
    std::span<const Triangle> trianglesOf(std::size_t face) const;
    bool isOver(std::size_t face, const Vector &point) const;
    void moveNearer(ClosestPoint &best, std::size_t face, const Vector &point) const;
    /// Whether no corner lies beyond the plane through that point of the surface.
    bool isSupporting(const ClosestPoint &surface) const;

    std::shared_ptr<const ConvexHull> m_hull;
    Vector m_scale;
    double m_offsetScale;
    mutable std::atomic<const std::vector<ConvexHull::Face> *> m_faces = nullptr;
};

} // namespace dryfire

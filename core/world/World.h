#pragma once

#include "core/mechanics/Collision.h"
#include "core/world/Collider.h"
#include "core/world/Pose.h"

#include <memory>
#include <vector>

namespace dryfire {

/// A level to trace. It shares its colliders, so making a new one after a move is cheap.
class World : public CollisionWorld
{
public:
    /// The collider already has its size, so the pose's scale is not used. An object may have several.
    void add(std::shared_ptr<const Collider> collider, const Pose &pose, ObjectId object,
             ObjectClass objectClass = ObjectClass::Level);
    const Bounds &bounds() const { return m_bounds; }

    std::optional<Hit> traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const override;
    std::optional<Hit> sweepSphere(const Vector &start, const Vector &end, double radius,
                                   const QueryFilter &filter) const override;
    std::optional<Overlap> overlapCapsule(const Vector &centre, const Capsule &capsule,
                                          const QueryFilter &filter) const override;

private:
    struct Body
    {
        Bounds bounds;
        std::shared_ptr<const Collider> collider;
        Vector location;
        Matrix axes;
        ObjectId object;
        ObjectClass objectClass;

        bool passes(const QueryFilter &filter) const;
        Vector toLocal(const Vector &point) const { return axes.transpose() * (point - location); }
    };

    std::optional<Hit> firstHit(const Sweep &sweep, const QueryFilter &filter) const;

    std::vector<Body> m_bodies;
    Bounds m_bounds;
};

} // namespace dryfire

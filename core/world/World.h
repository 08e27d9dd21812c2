#pragma once

#include "core/world/BodyTree.h"

#include <functional>

namespace dryfire {

/// A level to trace, as one collision channel sees it. A copy shares the bodies, and so costs almost nothing.
class World : public CollisionWorld
{
public:
    using Trees = std::vector<std::shared_ptr<const BodyTree>>;
    using SurfaceLookup = std::function<SurfaceResponse(ObjectId)>;

    /// These ask on the Pawn channel.
    explicit World(Trees trees = {});
    explicit World(std::vector<Body> bodies);

    World on(const QueryChannel &channel) const;
    /// For telling inside from outside: a trace meets both sides of each mesh, and reports a BSP as a whole.
    World asShells() const;
    World withSurfaces(SurfaceLookup lookup) const;
    Bounds bounds() const;
    const Trees &trees() const { return *m_trees; }
    const QueryChannel &channel() const { return m_channel; }

    std::optional<Hit> traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const override;
    std::optional<Hit> sweepSphere(const Vector &start, const Vector &end, double radius,
                                   const QueryFilter &filter) const override;
    std::optional<Overlap> overlapCapsule(const Vector &centre, const Capsule &capsule,
                                          const QueryFilter &filter) const override;
    /// Gives any part of the level that stops a line, or null. `likely` is tried first, and may be null.
    const Body *findBlocker(const Vector &start, const Vector &end, const Body *likely) const;
    SurfaceResponse surfaceOf(ObjectId object) const override
    {
        return m_surfaces ? m_surfaces(object) : SurfaceResponse();
    }

private:
    enum class Meshes { AsInGame, AsShells };

    bool isBlockedBy(const Body &body, const QueryFilter &filter) const;
    std::optional<Hit> firstHit(const Sweep &sweep, const QueryFilter &filter) const;

    std::shared_ptr<const Trees> m_trees;
    QueryChannel m_channel;
    SurfaceLookup m_surfaces;
    Meshes m_meshes = Meshes::AsInGame;
};

} // namespace dryfire

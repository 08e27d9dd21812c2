#pragma once

#include "core/world/World.h"

namespace dryfire {

/// The space that some queries have looked at. Whatever changes elsewhere, they give the same answers.
struct TracedRegion
{
    /// One box holds all the short queries. It would say little about long ones, so each of those is kept.
    Bounds shortQueries;
    std::vector<Sweep> longQueries;
};

/// Passes queries on to a world, and records the region that their answers depend on. It is for one thread.
class RecordingWorld : public CollisionWorld
{
public:
    RecordingWorld(const World &world, TracedRegion &region)
        : m_world(world)
        , m_region(region)
    {
    }

    std::optional<Hit> traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const override;
    std::optional<Hit> sweepSphere(const Vector &start, const Vector &end, double radius,
                                   const QueryFilter &filter) const override;
    std::optional<Overlap> overlapCapsule(const Vector &centre, const Capsule &capsule,
                                          const QueryFilter &filter) const override;

private:
    void record(const Vector &start, const Vector &end, double radius) const;

    const World &m_world;
    TracedRegion &m_region;
};

/// Where two worlds on one channel differ.
class WorldChanges
{
public:
    WorldChanges(const World &before, const World &after);

    bool affect(const TracedRegion &region) const;

private:
    /// These are around each body that is in only one of the worlds.
    std::vector<Bounds> m_boxes;
};

} // namespace dryfire

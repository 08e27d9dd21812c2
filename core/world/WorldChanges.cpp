#include "core/world/WorldChanges.h"

#include "core/world/Pose.h"

#include <algorithm>
#include <map>

namespace dryfire {

namespace {

using BodiesByObject = std::multimap<ObjectId, const Body *>;

/// Gives the bodies that block the world's channel, without those in trees that the other world shares.
BodiesByObject ownBodiesOf(const World &world, const World &other)
{
    BodiesByObject bodies;
    for (const auto &tree : world.trees()) {
        if (std::ranges::count(other.trees(), tree) > 0)
            continue;
        for (const Body &body : tree->bodies()) {
            if (world.channel().isBlockedBy(body.blocking))
                bodies.emplace(body.object, &body);
        }
    }
    return bodies;
}

bool isSameBody(const Body &one, const Body &other)
{
    return one.location == other.location && one.axes == other.axes && one.objectClass == other.objectClass
        && one.parts == other.parts && one.firstPart == other.firstPart && one.collider->isSameAs(*other.collider);
}

} // namespace

void RecordingWorld::record(const Vector &start, const Vector &end, double radius) const
{
    constexpr double longestShortQuery = 1000;
    constexpr double margin = 1;
    if ((end - start).squaredNorm() > longestShortQuery * longestShortQuery) {
        m_region.longQueries.push_back({start, end - start, radius + margin});
        return;
    }
    const Vector reach = Vector::Constant(radius + margin);
    m_region.shortQueries.add(Bounds{start.cwiseMin(end) - reach, start.cwiseMax(end) + reach});
}

std::optional<Hit> RecordingWorld::traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const
{
    std::optional<Hit> hit = m_world.traceLine(start, end, filter);
    record(start, hit ? start + hit->time * (end - start) : end, 0);
    return hit;
}

std::optional<Hit> RecordingWorld::sweepSphere(const Vector &start, const Vector &end, double radius,
                                               const QueryFilter &filter) const
{
    std::optional<Hit> hit = m_world.sweepSphere(start, end, radius, filter);
    record(start, hit ? start + hit->time * (end - start) : end, radius);
    return hit;
}

std::optional<Overlap> RecordingWorld::overlapCapsule(const Vector &centre, const Capsule &capsule,
                                                      const QueryFilter &filter) const
{
    const Vector half = capsule.halfAxis() * Vector::UnitZ();
    record(centre - half, centre + half, capsule.radius);
    return m_world.overlapCapsule(centre, capsule, filter);
}

WorldChanges::WorldChanges(const World &before, const World &after)
{
    const auto add = [this](const Body &body) {
        // Past this many boxes, testing each would cost more than it saves, so the last one grows instead.
        constexpr std::size_t mostBoxes = 64;
        if (m_boxes.size() < mostBoxes)
            m_boxes.emplace_back();
        m_boxes.back().add(Pose{body.location, body.axes}.apply(body.collider->bounds()));
    };
    BodiesByObject gone = ownBodiesOf(before, after);
    for (const auto &[object, body] : ownBodiesOf(after, before)) {
        // An object's bodies keep their order, so only the first that is left can be this one.
        const auto first = gone.lower_bound(object);
        if (first != gone.end() && first->first == object && isSameBody(*first->second, *body))
            gone.erase(first);
        else
            add(*body);
    }
    for (const auto &[object, body] : gone)
        add(*body);
}

bool WorldChanges::affect(const TracedRegion &region) const
{
    return std::ranges::any_of(m_boxes, [&](const Bounds &box) {
        return box.overlaps(region.shortQueries) || std::ranges::any_of(region.longQueries, [&](const Sweep &query) {
                   return box.clip(query.start, query.move, query.radius).has_value();
               });
    });
}

} // namespace dryfire

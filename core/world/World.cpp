#include "core/world/World.h"

namespace dryfire {

void World::add(std::shared_ptr<const Collider> collider, const Pose &pose, ObjectId object, ObjectClass objectClass)
{
    const Bounds bounds = Pose{pose.location, pose.axes}.apply(collider->bounds());
    if (bounds.isEmpty())
        return;
    m_bounds.add(bounds);
    m_bodies.push_back({bounds, std::move(collider), pose.location, pose.axes, object, objectClass});
}

bool World::Body::passes(const QueryFilter &filter) const
{
    return (filter.ignored == ObjectId::None || object != filter.ignored)
        && (objectClass != ObjectClass::Pawn || filter.pawns == Pawns::Block);
}

std::optional<Hit> World::traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const
{
    return firstHit({start, end - start, 0}, filter);
}

std::optional<Hit> World::sweepSphere(const Vector &start, const Vector &end, double radius,
                                      const QueryFilter &filter) const
{
    // Without a thickness, a sphere that touches a triangle would not know which side it is on.
    const Sweep sweep{start, end - start, std::max(radius, lineSlack)};
    std::optional<Hit> hit = firstHit(sweep, filter);
    if (hit && !hit->startsInside) {
        // The contact was found a graze too deep.
        const double closing = std::max(-hit->normal.dot(sweep.move), 1e-3 * sweep.move.norm());
        hit->time = std::max(0.0, hit->time - graze / closing);
        hit->location = hit->impactPoint + sweep.radius * hit->normal;
    }
    return hit;
}

std::optional<Hit> World::firstHit(const Sweep &sweep, const QueryFilter &filter) const
{
    std::optional<Contact> first;
    const Body *hitBody = nullptr;
    const Bounds reach =
        Bounds::around(sweep.at(0.5), sweep.move.cwiseAbs() / 2 + Vector::Constant(sweep.radius + 2 * lineSlack));
    for (const Body &body : m_bodies) {
        if (!body.bounds.overlaps(reach) || !body.passes(filter))
            continue;
        // Worth its divisions only where it can rule out some of several.
        if (m_bodies.size() > 1
            && body.bounds.clip(sweep.start, sweep.move, sweep.radius + lineSlack).value_or(Span{2}).begin
                > (first ? first->time : 1))
            continue;
        const std::optional<Contact> contact =
            body.collider->sweep({body.toLocal(sweep.start), body.axes.transpose() * sweep.move, sweep.radius});
        if (contact && (!first || contact->isBefore(*first))) {
            first = contact;
            hitBody = &body;
        }
    }
    if (!first)
        return {};
    const Matrix &axes = hitBody->axes;
    return Hit{first->time,          sweep.at(first->time),    hitBody->location + axes * first->point,
               axes * first->normal, axes * first->faceNormal, first->depth > 0,
               first->depth,         hitBody->object,          hitBody->objectClass};
}

std::optional<Overlap> World::overlapCapsule(const Vector &centre, const Capsule &capsule,
                                             const QueryFilter &filter) const
{
    const Vector half = capsule.halfAxis() * Vector::UnitZ();
    const Bounds reach = Bounds::around(centre, half + Vector::Constant(capsule.radius));
    std::optional<Overlap> deepest;
    for (const Body &body : m_bodies) {
        if (!body.bounds.overlaps(reach) || !body.passes(filter))
            continue;
        const Segment axis{body.toLocal(centre - half), body.toLocal(centre + half)};
        if (const auto closest =
                body.collider->nearestWithin(axis, capsule.radius - (deepest ? deepest->depth : overlapTolerance)))
            deepest = {body.object, capsule.radius - closest->distance, body.location + body.axes * closest->point};
    }
    return deepest;
}

} // namespace dryfire

#include "core/world/World.h"

namespace dryfire {

World::World(Trees trees)
    : m_trees(std::make_shared<Trees>(std::move(trees)))
{
}

World::World(std::vector<Body> bodies)
    : World(Trees{std::make_shared<BodyTree>(std::move(bodies))})
{
}

World World::on(const QueryChannel &channel) const
{
    World world = *this;
    world.m_channel = channel;
    return world;
}

World World::asShells() const
{
    World world = *this;
    world.m_meshes = Meshes::AsShells;
    return world;
}

World World::withSurfaces(SurfaceLookup lookup) const
{
    World world = *this;
    world.m_surfaces = std::move(lookup);
    return world;
}

Bounds World::bounds() const
{
    Bounds whole;
    for (const auto &tree : *m_trees)
        whole.add(tree->bounds(m_channel.channel));
    return whole;
}

bool World::isBlockedBy(const Body &body, const QueryFilter &filter) const
{
    return m_channel.isBlockedBy(body.blocking) && (filter.ignored == ObjectId::None || body.object != filter.ignored)
        && (body.objectClass != ObjectClass::Pawn || filter.pawns == Pawns::Block);
}

std::optional<Hit> World::traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const
{
    return firstHit({start, end - start, 0}, filter);
}

std::optional<Hit> World::sweepSphere(const Vector &start, const Vector &end, double radius,
                                      const QueryFilter &filter) const
{
    // Without a thickness, a sphere that touches a triangle would not know which side it is on.
    const Sweep sweep{start, end - start, std::max(radius, lineTolerance)};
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
    // What is drawn shows from both sides.
    const Sides sides =
        m_meshes == Meshes::AsShells || (m_channel.channel & ~channels::all) ? Sides::Both : Sides::Front;
    for (const auto &tree : *m_trees) {
        const Body *hitInTree = nullptr;
        tree->forCandidates(sweep, [&](std::size_t index) {
            const Body &body = tree->bodies()[index];
            const std::optional<Contact> contact = isBlockedBy(body, filter)
                ? tree->colliderAt(index).sweep(
                      {body.toLocal(sweep.start), body.axes.transpose() * sweep.move, sweep.radius, sides},
                      first ? first->time : 1)
                : std::nullopt;
            // Ties go to the earlier body, so that the answer does not depend on the tree.
            if (contact
                && (!first || contact->isBefore(*first)
                    || (hitInTree && &body < hitInTree && !first->isBefore(*contact)))) {
                first = contact;
                hitBody = hitInTree = &body;
            }
            return first ? first->time : 1;
        });
    }
    if (!first)
        return {};
    const Matrix &axes = hitBody->axes;
    return Hit{first->time,
               sweep.at(first->time),
               hitBody->location + axes * first->point,
               axes * first->normal,
               axes * first->faceNormal,
               first->depth > 0,
               first->depth,
               m_meshes == Meshes::AsShells && hitBody->arePartsPatches ? hitBody->object
                                                                        : hitBody->objectAt(first->triangle),
               hitBody->objectClass};
}

const Body *World::findBlocker(const Vector &start, const Vector &end, const Body *likely) const
{
    const Sweep line{start, end - start};
    const auto stops = [&](const Body &body) {
        return isBlockedBy(body, levelOnly)
            && body.collider->sweep({body.toLocal(start), body.axes.transpose() * line.move, 0, Sides::Both}, 1);
    };
    const Body *blocker = likely && stops(*likely) ? likely : nullptr;
    for (auto tree = m_trees->begin(); !blocker && tree != m_trees->end(); ++tree) {
        (*tree)->forCandidates(line, [&](std::size_t index) {
            if (const Body &body = (*tree)->bodies()[index]; !blocker && &body != likely && stops(body))
                blocker = &body;
            return blocker ? 0.0 : 1.0;
        });
    }
    return blocker;
}

std::optional<Overlap> World::overlapCapsule(const Vector &centre, const Capsule &capsule,
                                             const QueryFilter &filter) const
{
    const Vector half = capsule.halfAxis() * Vector::UnitZ();
    std::optional<Overlap> deepest;
    for (const auto &tree : *m_trees) {
        tree->forCandidates({centre - half, 2 * half, capsule.radius}, [&](std::size_t index) {
            const Body &body = tree->bodies()[index];
            if (!isBlockedBy(body, filter))
                return 1.0;
            const Segment axis{body.toLocal(centre - half), body.toLocal(centre + half)};
            if (const auto closest =
                    body.collider->nearestWithin(axis, capsule.radius - (deepest ? deepest->depth : overlapTolerance)))
                deepest = {body.objectAt(closest->triangle), capsule.radius - closest->distance,
                           body.location + body.axes * closest->point};
            return 1.0;
        });
    }
    return deepest;
}

} // namespace dryfire

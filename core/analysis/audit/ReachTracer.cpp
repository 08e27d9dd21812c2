#include "core/analysis/audit/ReachTracer.h"

#include "core/mechanics/Angles.h"

namespace dryfire {

namespace {

/// Removes the rounding errors that depend on where a walk came from, so that a place is known again after an edit.
Footing withoutNoise(const Footing &footing)
{
    const auto snap = [](double length) { return std::rint(length * 0x1p24) * 0x1p-24; };
    return {footing.feet.unaryExpr(snap), footing.contact.unaryExpr(snap), snap(footing.centreHeight), footing.ground};
}

} // namespace

Reach::EdgeCell cellOfEdge(const Walker &walker, const FloorEdge &edge)
{
    // A leap fans out, so a brink needs fewer tries than a wall, in which a narrow opening must be found.
    const bool isBrink = edge.kind == FloorEdge::Kind::Brink;
    const Eigen::Vector3i cube = (edge.foot() / (walker.stride() * (isBrink ? 1.5 : 0.5))).array().floor().cast<int>();
    const Eigen::Vector3i heading = (edge.across * (isBrink ? 1.5 : 3)).array().round().cast<int>();
    return {cube.x(), cube.y(), cube.z(), heading.x(), heading.y(), int(edge.kind)};
}

ReachTracer::ReachTracer(const Reach &reach, const Reach *earlier)
    : m_reach(reach)
    , m_walker(reach.walker)
    , m_shells(reach.world.asShells())
    , m_earlier(earlier && earlier->player.settings == reach.player.settings
                        && earlier->player.jump.gravity == reach.player.jump.gravity
                    ? earlier
                    : nullptr)
    , m_changes(m_earlier ? m_earlier->world : reach.world, reach.world)
{
}

/// The capsule is widened until those of two neighbouring places cover all that is swept between them.
bool ReachTracer::isOpen(const CollisionWorld &world, const Footing &footing) const
{
    const Capsule &upright = m_reach.player.settings.capsule;
    const Capsule wide{std::hypot(upright.radius, m_walker.stride() / 2), upright.reach()};
    return levelOffset(footing.contact, footing.feet).norm() < 0.3 * upright.radius
        && !world.overlapCapsule(
            m_reach.player.bottomAt(footing) + (wide.reach() + upright.radius / 8) * Vector::UnitZ(), wide, levelOnly);
}

/// Between open places there is nothing to walk around. This returns false if any of the four neighbours is not open.
bool ReachTracer::stepOverOpenFloor(const CollisionWorld &world, const Footing &footing,
                                    Reach::Surroundings &found) const
{
    const StrideCell cell = StrideCell::of(m_walker, footing.feet);
    const auto isCentred = [&](const Footing &other, StrideCell of) {
        return levelOffset(other.feet, of.centre(m_walker)).squaredNorm() < 1e-6;
    };
    if (!isCentred(footing, cell))
        return false;
    const double radius = m_walker.capsule.radius;
    const double rise = m_walker.stepHeight / 2;
    for (const StrideCell step : {StrideCell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const StrideCell next{cell.x + step.x, cell.y + step.y};
        const Vector point = next.centre(m_walker) + footing.feet.z() * Vector::UnitZ();
        const Reach::Index index = m_reach.placeAt(point);
        Footing beside;
        if (index != Reach::nowhere && m_reach.places[index].room == Reach::Room::Open
            && isCentred(m_reach.places[index].footing, next)) {
            beside = m_reach.places[index].footing;
        } else {
            const std::optional<Hit> ground =
                world.sweepSphere(point + (radius + rise + 1) * Vector::UnitZ(),
                                  point + (radius - rise) * Vector::UnitZ(), radius, levelOnly);
            if (!ground || ground->startsInside || ground->normal.z() < std::cos(radians(m_walker.maxSlope)))
                return false;
            beside = withoutNoise({{point.x(), point.y(), ground->impactPoint.z()},
                                   ground->impactPoint,
                                   ground->location.z() + m_walker.capsule.halfAxis(),
                                   ground->object});
            if (!isOpen(world, beside))
                return false;
        }
        if (std::abs(beside.feet.z() - footing.feet.z()) > rise - 1)
            return false;
        found.steps.push_back(beside);
    }
    // The answer also rests on the traces that showed the known neighbours to be open.
    const double reach = m_reach.player.settings.capsule.reach();
    found.region.shortQueries.add(Bounds::around(footing.feet + reach * Vector::UnitZ(),
                                                 Vector(2.2 * radius, 2.2 * radius, reach + radius + rise)));
    return true;
}

void ReachTracer::addWalk(const CollisionWorld &world, const WalkResult &walk, Reach::Surroundings &found) const
{
    found.steps.push_back(withoutNoise(walk.last));
    if (walk.end != WalkEnd::Arrived && walk.end != WalkEnd::Blocked) {
        const Jump fall{m_reach.player.jump.gravity};
        found.drops.push_back({MoveKind::Drop, walk.last.feet, withoutNoise(walk.landing), walk.end,
                               fall.secondsDownTo(walk.landing.feet.z() - walk.last.feet.z()), 0, walk.last.ground});
    }
    if (const std::optional<FloorEdge> edge = edgeOf(world, walk))
        found.edges.push_back(*edge);
}

/// The engine lets a wedged player jump, and so shuffle along the crease or get out over its sides.
void ReachTracer::lookOutOfWedge(const CollisionWorld &world, const Footing &footing, Reach::Surroundings &found) const
{
    found.room = Reach::Room::Wedged;
    const Vector side = levelOffset(footing.contact, footing.feet).normalized();
    const Vector risen = m_reach.player.bottomAt(footing)
        + std::min(m_reach.player.jump.height(), m_walker.stepHeight) * Vector::UnitZ();
    for (const double yaw : {0, 90, 180, 270}) {
        const Vector across = axesOf({0, yaw, 0}) * side;
        found.edges.push_back({FloorEdge::Kind::Wedge, footing, footing.feet, across, footing.ground});
        const Vector next = risen + 1.1 * m_walker.stride() * across;
        if (world.overlapCapsule(next + m_walker.capsule.reach() * Vector::UnitZ(), m_walker.capsule, levelOnly))
            continue;
        if (const WalkResult fall = fallFrom(world, m_walker, next); fall.end != WalkEnd::Blocked)
            found.drops.push_back({MoveKind::Jump, footing.feet, withoutNoise(fall.landing), fall.end,
                                   m_reach.player.jump.secondsDownTo(0), m_reach.player.jump.height()});
    }
}

std::shared_ptr<const Reach::Surroundings> ReachTracer::lookAround(const Arrival &arrival)
{
    const Footing &footing = m_reach.places[arrival.place].footing;
    if (const Reach::Index index = m_earlier ? m_earlier->placeAt(footing.feet) : Reach::nowhere;
        index != Reach::nowhere) {
        const Reach::Place &known = m_earlier->places[index];
        if (known.footing == footing && known.surroundings
            && (known.room == Reach::Room::Wedged) == (arrival.end == WalkEnd::Wedged)
            && !m_changes.affect(known.surroundings->region))
            return known.surroundings;
    }
    ++m_tracedCount;
    const auto found = std::make_shared<Reach::Surroundings>();
    const RecordingWorld world(m_reach.world, found->region);
    if (arrival.end == WalkEnd::Wedged) {
        lookOutOfWedge(world, footing, *found);
        return found;
    }
    found->room = isOpen(world, footing)            ? Reach::Room::Open
        : m_reach.player.canStandAt(world, footing) ? Reach::Room::Upright
                                                    : Reach::Room::Crouched;
    found->edges = ceilingEdgesAt(world, m_reach.player, footing);
    found->steps.reserve(4);
    if (found->room == Reach::Room::Open && stepOverOpenFloor(world, footing, *found))
        return found;
    found->steps.clear();
    walkAround(world, m_walker, footing, [&](const WalkResult &walk) { addWalk(world, walk, *found); });
    if (const std::optional<WalkResult> fall = found->drops.empty() ? rollOff(world, m_walker, footing) : std::nullopt)
        addWalk(world, *fall, *found);
    return found;
}

std::shared_ptr<const Reach::Trial> ReachTracer::tryMovesAt(const FloorEdge &edge)
{
    if (m_earlier) {
        const auto entry = m_earlier->edgesByCell.find(cellOfEdge(m_earlier->walker, edge));
        const Reach::Edge *known = entry == m_earlier->edgesByCell.end() ? nullptr : &m_earlier->edges[entry->second];
        if (known && known->trial && *known == edge && !m_changes.affect(known->trial->region))
            return known->trial;
    }
    ++m_tracedCount;
    TracedRegion region;
    EdgeTrial trial =
        tryEdge(RecordingWorld(m_reach.world, region), RecordingWorld(m_shells, region), m_reach.player, edge);
    for (Crossing &crossing : trial.crossings)
        crossing.landing = withoutNoise(crossing.landing);
    return std::make_shared<Reach::Trial>(Reach::Trial{std::move(trial), std::move(region)});
}

} // namespace dryfire

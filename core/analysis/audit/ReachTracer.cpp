#include "core/analysis/audit/ReachTracer.h"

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
    const Eigen::Vector3i cube = (2 * edge.foot() / walker.stride()).array().floor().cast<int>();
    return {
        cube.x(),      cube.y(), cube.z(), int(std::lround(3 * edge.across.x())), int(std::lround(3 * edge.across.y())),
        int(edge.kind)};
}

ReachTracer::ReachTracer(const World &world, const Player &player, const Reach *earlier)
    : m_world(world)
    , m_player(player)
    , m_earlier(earlier && earlier->player.settings == player.settings ? earlier : nullptr)
    , m_changes(m_earlier ? m_earlier->world : world, world)
{
}

std::shared_ptr<const Reach::Surroundings> ReachTracer::lookAround(const Footing &footing)
{
    if (const Reach::Index index = m_earlier ? m_earlier->placeAt(footing.feet) : Reach::nowhere;
        index != Reach::nowhere) {
        const Reach::Place &known = m_earlier->places[index];
        if (known.footing == footing && known.surroundings && !m_changes.affect(known.surroundings->region))
            return known.surroundings;
    }
    ++m_tracedCount;
    const auto found = std::make_shared<Reach::Surroundings>();
    const RecordingWorld world(m_world, found->region);
    found->edges = ceilingEdgesAt(world, m_player, footing);
    found->steps.reserve(4);
    walkAround(world, m_player.walker(), footing, [&](const WalkResult &walk) {
        found->steps.push_back({MoveKind::Walk, withoutNoise(walk.last)});
        if (walk.end == WalkEnd::Dropped || walk.end == WalkEnd::Fell)
            found->steps.push_back(
                {walk.end == WalkEnd::Fell ? MoveKind::Fall : MoveKind::Drop, withoutNoise(walk.landing)});
        if (const std::optional<FloorEdge> edge = edgeOf(world, walk))
            found->edges.push_back(*edge);
    });
    return found;
}

std::shared_ptr<const Reach::Trial> ReachTracer::tryMovesAt(const FloorEdge &edge)
{
    if (m_earlier) {
        const auto entry = m_earlier->edgesByCell.find(cellOfEdge(m_earlier->walker, edge));
        const Reach::Edge *known = entry == m_earlier->edgesByCell.end() ? nullptr : &m_earlier->edges[entry->second];
        if (known && *known == edge && !m_changes.affect(known->trial->region))
            return known->trial;
    }
    ++m_tracedCount;
    TracedRegion region;
    EdgeTrial trial =
        tryEdge(RecordingWorld(m_world, region), RecordingWorld(m_world.asShells(), region), m_player, edge);
    for (Crossing &crossing : trial.crossings)
        crossing.landing = withoutNoise(crossing.landing);
    return std::make_shared<Reach::Trial>(Reach::Trial{std::move(trial), std::move(region)});
}

} // namespace dryfire

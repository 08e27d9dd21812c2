#include "core/analysis/audit/Reach.h"

#include "core/analysis/audit/ReachTracer.h"
#include "core/model/Limits.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

namespace dryfire {

namespace {

/// Spreads out in waves. The traces of a wave run in parallel, and their results are then added in order.
class ReachSearch
{
public:
    ReachSearch(const Scene &scene, const Player &player, const Reach *earlier)
        : reach{player, player.walker(), scene.world()}
        , m_tracer(reach.world, player, earlier)
        , m_area(scene)
    {
    }

    void addStart(const PlayerStart &start)
    {
        constexpr double longestDrop = 10'000;
        // A map's starts are often a little in the floor or in the air.
        const std::optional<Footing> footing = standAt(
            reach.world, reach.walker,
            start.location - (reach.walker.stepHeight + reach.walker.capsule.radius) * Vector::UnitZ(), longestDrop);
        if (!footing)
            reach.notes.push_back(fmt::format("{} is left out, since the capsule cannot stand under it.", start.name));
        else if (!m_area.contains(footing->feet))
            reach.notes.push_back(fmt::format("{} is left out, since it is outside the play area.", start.name));
        else
            placeFor(*footing, Reach::nowhere);
        reach.startCount = reach.places.size();
    }

    bool isDone() const { return m_placesDone == reach.places.size() && m_edgesDone == reach.edges.size(); }

    void spread()
    {
        const std::size_t firstPlace = std::exchange(m_placesDone, reach.places.size());
        // Edges wait until there is nowhere left to walk, so that a route has no more jumps and vaults than it needs.
        const std::size_t firstEdge =
            std::exchange(m_edgesDone, firstPlace == m_placesDone ? reach.edges.size() : m_edgesDone);
        const std::size_t placeCount = m_placesDone - firstPlace;
        tbb::parallel_for(std::size_t{0}, placeCount + m_edgesDone - firstEdge, [&](std::size_t job) {
            if (job >= placeCount) {
                Reach::Edge &edge = reach.edges[firstEdge + job - placeCount];
                edge.trial = m_tracer.tryMovesAt(edge);
            } else if (Reach::Place &place = reach.places[firstPlace + job]; !place.isOutside) {
                place.surroundings = m_tracer.lookAround(place.footing);
            }
        });
        reach.tracedCount = m_tracer.tracedCount();
        for (std::size_t place = firstPlace; place < m_placesDone; ++place)
            addSurroundings(Reach::Index(place));
        for (std::size_t edge = firstEdge; edge < m_edgesDone; ++edge) {
            for (const Crossing &crossing : reach.edges[edge].trial->crossings)
                addMove({crossing.kind, reach.edges[edge].place, Reach::nowhere, Reach::Index(edge)}, crossing.landing);
        }
    }

    Reach reach;

private:
    Reach::Index placeFor(const Footing &footing, Reach::Index arrival)
    {
        if (const Reach::Index known = reach.placeAt(footing.feet); known != Reach::nowhere)
            return known;
        reach.placesByCell.emplace(StrideCell::of(reach.walker, footing.feet).key(), Reach::Index(reach.places.size()));
        reach.places.push_back({footing, arrival, !m_area.contains(footing.feet)});
        return Reach::Index(reach.places.size() - 1);
    }

    void addMove(Reach::Move move, const Footing &landing)
    {
        move.to = placeFor(landing, Reach::Index(reach.moves.size()));
        if (move.to != move.from)
            reach.moves.push_back(move);
    }

    void addSurroundings(Reach::Index place)
    {
        const std::shared_ptr<const Reach::Surroundings> found = std::move(reach.places[place].surroundings);
        if (!found)
            return;
        for (const auto &[kind, landing] : found->steps) {
            if (kind == MoveKind::Fall)
                reach.moves.push_back({kind, place});
            else
                addMove({kind, place}, landing);
        }
        // One try in each half stride of an edge is enough.
        for (const FloorEdge &edge : found->edges) {
            if (reach.edgesByCell.emplace(cellOfEdge(reach.walker, edge), Reach::Index(reach.edges.size())).second)
                reach.edges.push_back({edge, place});
        }
        // This bounds the memory that is spent on the next search to about 250 MB.
        constexpr Reach::Index mostRemembered = 500'000;
        if (place < mostRemembered)
            reach.places[place].surroundings = found;
    }

    ReachTracer m_tracer;
    PlayArea m_area;
    std::size_t m_placesDone = 0;
    std::size_t m_edgesDone = 0;
};

} // namespace

PlayArea::PlayArea(const Scene &scene)
{
    for (const Shape *shape : scene.placed<Shape>()) {
        const Vector half = toVector(shape->size) / 2;
        // Floor that is level with a face of the box is inside it.
        if (shape->isPlayArea)
            m_boxes.emplace_back(Pose{toVector(shape->location), axesOf(shape->rotation)},
                                 Bounds::around({0, 0, half.z()}, half + Vector::Constant(0.5)));
    }
}

bool PlayArea::contains(const Vector &feet) const
{
    return m_boxes.empty() || std::ranges::any_of(m_boxes, [&](const auto &box) {
               const Vector own = box.first.axes.transpose() * (feet - box.first.location);
               return box.second.overlaps({own, own});
           });
}

Reach::Index Reach::placeAt(const Vector &feet) const
{
    Index best = nowhere;
    double least = walker.stepHeight / 2 + 1;
    const auto [first, last] = placesByCell.equal_range(StrideCell::of(walker, feet).key());
    for (auto entry = first; entry != last; ++entry) {
        if (const double gap = std::abs(places[entry->second].footing.feet.z() - feet.z());
            gap < least || (gap == least && entry->second < best)) {
            least = gap;
            best = entry->second;
        }
    }
    return best;
}

Reach::Index Reach::placeNear(const Vector &feet) const
{
    for (const double up : {0.0, walker.stepHeight / 2, -walker.stepHeight / 2}) {
        for (const Vector &side : {Vector(0, 0, 0), {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
            if (const Index place = placeAt(feet + walker.stride() / 2 * side + up * Vector::UnitZ()); place != nowhere)
                return place;
        }
    }
    return nowhere;
}

Bounds Reach::bounds() const
{
    Bounds floor;
    for (const Place &place : places)
        floor.add(place.footing.feet);
    return floor;
}

std::vector<Reach::Move> Reach::routeTo(Index place) const
{
    std::vector<Move> route;
    for (Index move = places[place].arrival; move != nowhere; move = places[moves[move].from].arrival)
        route.push_back(moves[move]);
    std::ranges::reverse(route);
    return route;
}

Result<Reach> findReach(const Scene &scene, const Player &player, const std::vector<PlayerStart> &starts,
                        const Progress &progress, const Reach *earlier)
{
    ReachSearch search(scene, player, earlier);
    for (const PlayerStart &start : starts)
        search.addStart(start);
    if (search.reach.places.empty())
        return failure({{},
                        {},
                        starts.empty() ? "The level has no start." : search.reach.notes.front(),
                        "Put a start on the floor where players begin."});

    while (!search.isDone()) {
        search.spread();
        // How much floor there is shows only at the end, so the share is a guess that keeps growing.
        constexpr double usualPlaces = 40'000;
        const auto count = double(search.reach.places.size());
        if (progress && !progress(count / (count + usualPlaces)))
            return failure({{}, {}, "The search was cancelled.", {}});
        if (search.reach.places.size() > limits::auditPlaces)
            return failure({{},
                            {},
                            fmt::format("A player can reach more than {} places.", limits::auditPlaces),
                            "Add a play area around the part that matters."});
    }
    return std::move(search.reach);
}

} // namespace dryfire

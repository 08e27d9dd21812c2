#include "core/analysis/audit/Reach.h"

#include "core/model/Limits.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <set>

namespace dryfire {

namespace {

/// Spreads out in waves. The traces of a wave run in parallel, and their results are then added in order.
class ReachSearch
{
public:
    ReachSearch(const Scene &scene, const Player &player)
        : reach{player.walker()}
        , m_world(scene.world())
        , m_player(player)
        , m_area(scene)
    {
    }

    void addStart(const PlayerStart &start)
    {
        constexpr double longestDrop = 10'000;
        // A map's starts are often a little in the floor or in the air.
        const std::optional<Footing> footing = standAt(
            m_world, reach.walker,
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
        std::vector<Surroundings> found(m_placesDone - firstPlace);
        tbb::parallel_for(std::size_t{0}, found.size() + m_edgesDone - firstEdge, [&](std::size_t job) {
            if (job < found.size()) {
                found[job] = lookAround(reach.places[firstPlace + job]);
            } else {
                Reach::Edge &edge = reach.edges[firstEdge + job - found.size()];
                edge.trial = tryEdge(m_world, m_player, edge);
            }
        });
        for (std::size_t job = 0; job < found.size(); ++job)
            addSurroundings(Reach::Index(firstPlace + job), found[job]);
        for (std::size_t edge = firstEdge; edge < m_edgesDone; ++edge) {
            for (const Crossing &crossing : reach.edges[edge].trial.crossings)
                addMove({crossing.kind, reach.edges[edge].place, Reach::nowhere, Reach::Index(edge)}, crossing.landing);
        }
    }

    Reach reach;

private:
    struct Surroundings
    {
        std::vector<WalkResult> walks;
        std::vector<FloorEdge> edges;
    };

    Surroundings lookAround(const Reach::Place &place) const
    {
        if (place.isOutside)
            return {};
        Surroundings found{{}, ceilingEdgesAt(m_world, m_player, place.footing)};
        found.walks.reserve(4);
        walkAround(m_world, reach.walker, place.footing, [&](const WalkResult &walk) {
            found.walks.push_back(walk);
            if (const std::optional<FloorEdge> edge = edgeOf(m_world, walk))
                found.edges.push_back(*edge);
        });
        return found;
    }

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

    void addSurroundings(Reach::Index place, const Surroundings &found)
    {
        for (const WalkResult &walk : found.walks) {
            addMove({MoveKind::Walk, place}, walk.last);
            if (walk.end == WalkEnd::Dropped)
                addMove({MoveKind::Drop, place}, walk.landing);
            else if (walk.end == WalkEnd::Fell)
                reach.moves.push_back({MoveKind::Fall, place});
        }
        // One try in each half stride of an edge is enough.
        for (const FloorEdge &edge : found.edges) {
            const Vector cell =
                (2 * Vector(edge.point.x(), edge.point.y(), edge.footing.feet.z()) / reach.walker.stride())
                    .array()
                    .floor();
            if (m_edgesSeen
                    .insert({cell.x(), cell.y(), cell.z(), std::round(3 * edge.across.x()),
                             std::round(3 * edge.across.y()), double(edge.kind)})
                    .second)
                reach.edges.push_back({edge, place});
        }
    }

    World m_world;
    const Player &m_player;
    PlayArea m_area;
    std::size_t m_placesDone = 0;
    std::size_t m_edgesDone = 0;
    std::set<std::array<double, 6>> m_edgesSeen;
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
                        const SurveyProgress &progress)
{
    ReachSearch search(scene, player);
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

#include "core/analysis/audit/ReachSearch.h"

#include "core/analysis/audit/Carriers.h"
#include "core/analysis/audit/ReachTracer.h"
#include "core/analysis/audit/Starts.h"
#include "core/analysis/audit/Zones.h"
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
        , m_tracer(reach, earlier)
        , m_area(scene)
        , m_hazards(scene, reach.walker.capsule)
        , m_carriers(carriersOf(scene, player))
    {
        for (const Carrier &carrier : m_carriers) {
            if (carrier.isOfMap && carrier.kind == MoveKind::Teleport)
                m_portals.push_back(
                    Bounds::around(carrier.entrance.centre(), carrier.entrance.size() / 2 + Vector(150, 150, 0)));
        }
    }

    void addStart(const PlayerStart &start)
    {
        const std::optional<Footing> footing = settle(reach.world, reach.player, start.location);
        const char *whyNot = !footing                          ? "the player cannot stand under it"
            : !m_area.contains(footing->feet)                  ? "it is outside the play area"
            : m_hazards.kill(footing->feet, footing->feet.z()) ? "a player dies there"
                                                               : nullptr;
        if (whyNot)
            reach.notes.push_back(fmt::format("{} is left out, since {}.", start.name, whyNot));
        else
            reach.starts.push_back({start, placeFor(*footing, WalkEnd::Dropped, Reach::nowhere)});
    }

    /// Returns false once there is nothing left to do.
    bool spread()
    {
        // Edges wait until there is nowhere left to walk, so that the first way to a place has no needless jumps.
        if (!m_waiting.empty() && reach.places.size() < m_mostPlaces)
            lookAround(std::exchange(m_waiting, {}));
        else if (m_edgesDone < reach.edges.size())
            tryEdges();
        else if (!rideCarriers())
            return goOutside();
        return true;
    }

    Reach finish()
    {
        reach.tracedCount = m_tracer.tracedCount();
        if (!m_waiting.empty() && !m_isOutside)
            reach.notes.push_back(fmt::format(
                "Only the {:.0f} m² nearest to the starts were searched. Add a play area around what matters.",
                reach.areaOf(reach.places.size())));
        if (m_unknownCarriers > 0)
            reach.notes.push_back(fmt::format("The files do not say where {} of the map's jump pads, ladders and "
                                              "teleporters lead. Add your own on them to have those followed.",
                                              m_unknownCarriers));
        return std::move(reach);
    }

    Reach reach;

private:
    Reach::Index placeFor(const Footing &footing, WalkEnd end, Reach::Index arrival)
    {
        if (const Reach::Index known = reach.placeAt(footing.feet); known != Reach::nowhere)
            return known;
        const auto index = Reach::Index(reach.places.size());
        reach.grid.add(StrideCell::of(reach.walker, footing.feet));
        reach.places.push_back({footing, arrival, Reach::Room::Unexplored, !m_area.contains(footing.feet)});
        (reach.places.back().isOutside && !m_isOutside ? m_waitingOutside : m_waiting).push_back({index, end});
        return index;
    }

    void addWalk(Reach::Index from, const Footing &footing)
    {
        const Reach::Index to = m_hazards.kill(footing.feet, footing.feet.z())
            ? Reach::death
            : placeFor(footing, WalkEnd::Arrived, Reach::Index(reach.moves.size()));
        if (to != from)
            reach.moves.push_back({MoveKind::Walk, from, to});
    }

    void addCrossing(Reach::Index from, const Crossing &crossing)
    {
        Vector end = crossing.landing.feet;
        if (crossing.end == WalkEnd::Fell) {
            if (std::ranges::any_of(
                    m_portals, [&](const Bounds &portal) { return portal.overlaps({crossing.from, crossing.from}); }))
                return;
            end.z() = -limits::coordinate;
        }
        const double top = crossing.kind == MoveKind::Drop ? crossing.from.z() : crossing.landing.feet.z();
        const Reach::Index to =
            m_hazards.kill(end, top) || (crossing.end != WalkEnd::Fell && m_hazards.isDeadly(crossing.landing.ground))
            ? Reach::death
            : crossing.end == WalkEnd::Fell
            ? Reach::nowhere
            : placeFor(crossing.landing, crossing.end, Reach::Index(reach.moves.size()));
        if (to == from)
            return;
        reach.moves.push_back({crossing.kind, from, to, Reach::Index(reach.crossings.size())});
        reach.crossings.push_back(crossing);
    }

    void lookAround(const std::vector<Arrival> &wave)
    {
        std::vector<std::shared_ptr<const Reach::Surroundings>> found(wave.size());
        tbb::parallel_for(std::size_t{0}, wave.size(),
                          [&](std::size_t job) { found[job] = m_tracer.lookAround(wave[job]); });
        for (std::size_t job = 0; job < wave.size(); ++job) {
            const Reach::Index place = wave[job].place;
            for (const Footing &step : found[job]->steps)
                addWalk(place, step);
            for (const Crossing &drop : found[job]->drops)
                addCrossing(place, drop);
            for (const FloorEdge &edge : found[job]->edges) {
                if (reach.edgesByCell.emplace(cellOfEdge(reach.walker, edge), Reach::Index(reach.edges.size())).second)
                    reach.edges.push_back({edge, place});
            }
            reach.places[place].room = found[job]->room;
            reach.places[place].surroundings = std::move(found[job]);
        }
    }

    void tryEdges()
    {
        // A batch is short enough for a cancelled search to end soon.
        constexpr std::size_t batch = 4096;
        const std::size_t first = std::exchange(m_edgesDone, std::min(reach.edges.size(), m_edgesDone + batch));
        tbb::parallel_for(first, m_edgesDone,
                          [&](std::size_t edge) { reach.edges[edge].trial = m_tracer.tryMovesAt(reach.edges[edge]); });
        for (std::size_t edge = first; edge < m_edgesDone; ++edge) {
            for (const Crossing &crossing : reach.edges[edge].trial->crossings)
                addCrossing(reach.edges[edge].place, crossing);
        }
    }

    /// Uses each carrier whose entrance has been reached since the last time, and says whether there was any.
    bool rideCarriers()
    {
        return std::erase_if(m_carriers,
                             [&](const Carrier &carrier) {
                                 const Reach::Index place =
                                     reach.nearestPlaceIn(carrier.entrance, carrier.entrance.centre());
                                 if (place == Reach::nowhere)
                                     return false;
                                 if (carrier.isOfMap)
                                     reach.carriedFrom.push_back(place);
                                 if (const std::optional<Crossing> crossing =
                                         ride(reach.world, reach.player, carrier, reach.places[place].footing))
                                     addCrossing(place, *crossing);
                                 else if (carrier.isOfMap)
                                     ++m_unknownCarriers;
                                 return true;
                             })
            > 0;
    }

    /// Whether a place is a trap can depend on what lies outside the play area, so some of that is searched too.
    bool goOutside()
    {
        constexpr std::size_t leastOutside = 20'000;
        if (m_waitingOutside.empty() || !m_waiting.empty())
            return false;
        m_isOutside = true;
        m_mostPlaces = std::min(m_mostPlaces, 2 * reach.places.size() + leastOutside);
        m_waiting = std::exchange(m_waitingOutside, {});
        return true;
    }

    ReachTracer m_tracer;
    PlayArea m_area;
    Hazards m_hazards;
    std::vector<Carrier> m_carriers;
    /// The surroundings of teleporters. A player is taken away before falling through a hole that is behind one.
    std::vector<Bounds> m_portals;
    std::vector<Arrival> m_waiting;
    std::vector<Arrival> m_waitingOutside;
    bool m_isOutside = false;
    std::size_t m_mostPlaces = limits::auditPlaces;
    std::size_t m_edgesDone = 0;
    int m_unknownCarriers = 0;
};

} // namespace

Result<Reach> findReach(const Scene &scene, const Player &player, const Progress &progress, const Reach *earlier)
{
    ReachSearch search(scene, player, earlier);
    const StartingPoints points = startingPointsOf(scene, player);
    for (const PlayerStart &start : points.starts)
        search.addStart(start);
    if (search.reach.places.empty())
        return failure({{},
                        {},
                        points.starts.empty() ? "The level has no start." : search.reach.notes.front(),
                        "Put a start on the floor where players begin."});
    if (!points.note.empty())
        search.reach.notes = {points.note};

    while (search.spread()) {
        // How much floor there is shows only at the end, so the share is a guess that keeps growing.
        constexpr double usualPlaces = 40'000;
        const auto count = double(search.reach.places.size());
        if (progress && !progress(count / (count + usualPlaces)))
            return failure({{}, {}, "The search was cancelled.", {}});
    }
    return search.finish();
}

} // namespace dryfire

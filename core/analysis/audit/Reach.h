#pragma once

#include "core/analysis/audit/EdgeMoves.h"
#include "core/analysis/audit/PlaceGrid.h"
#include "core/world/WorldChanges.h"

#include <map>

namespace dryfire {

/// Everywhere that a player can get to, with one place for each stride of floor, and the moves between the places.
struct Reach
{
    using Index = PlaceIndex;
    static constexpr Index nowhere = noPlace;
    /// A move that kills leads here.
    static constexpr Index death = nowhere - 1;

    enum class Room : std::uint8_t {
        /// The search has not gone on from here, since it had reached its limit.
        Unexplored,
        /// Nothing is within half a stride, and the floor is nearly level.
        Open,
        Upright,
        Crouched,
        Wedged,
    };

    /// What the traces around one place found.
    struct Surroundings
    {
        Room room = Room::Upright;
        std::vector<Footing> steps;
        std::vector<Crossing> drops;
        std::vector<FloorEdge> edges;
        TracedRegion region;
    };

    struct Trial : EdgeTrial
    {
        TracedRegion region;
    };

    /// It is a small cube with a heading and a kind of edge.
    using EdgeCell = std::array<std::int32_t, 6>;

    struct Place
    {
        Footing footing;
        /// The move by which it was first reached. A start has none.
        Index arrival = nowhere;
        Room room = Room::Unexplored;
        bool isOutside = false;
        /// It is kept for the next search, and may be null.
        std::shared_ptr<const Surroundings> surroundings = {};
    };

    struct Move
    {
        MoveKind kind = MoveKind::Walk;
        Index from = nowhere;
        /// A fall off the level leads nowhere.
        Index to = nowhere;
        /// A walk has none.
        Index crossing = nowhere;

        bool arrives() const { return to < death; }
    };

    struct Edge : FloorEdge
    {
        Index place = nowhere;
        std::shared_ptr<const Trial> trial = {};
    };

    struct Start : PlayerStart
    {
        Index place = nowhere;
    };

    Player player;
    Walker walker;
    World world;
    std::vector<Start> starts = {};
    std::vector<Place> places = {};
    std::vector<Move> moves = {};
    std::vector<Crossing> crossings = {};
    std::vector<Edge> edges = {};
    /// The places at the map's own jump pads, ladders and teleporters.
    std::vector<Index> carriedFrom = {};
    /// Sentences about what was left out or assumed.
    std::vector<std::string> notes = {};
    PlaceGrid grid = {};
    std::map<EdgeCell, Index> edgesByCell = {};
    /// This many places and edges were traced, and not taken over from an earlier search.
    std::size_t tracedCount = 0;

    /// Finds the place in a point's cell that is within half a step of its height.
    Index placeAt(const Vector &feet) const;
    /// The same, but it also looks in the cells around.
    Index placeNear(const Vector &feet) const;
    /// The place in a box that is nearest to a point.
    Index nearestPlaceIn(const Bounds &box, const Vector &point) const;
    /// The place that is meant by a point on, over or beside the floor. It may be `margin` away to the side.
    Index placeMeantBy(const Vector &point, double margin) const;
    const Vector &feetAt(Index place) const { return places[place].footing.feet; }
    /// The floor that so many places stand for, in square metres.
    double areaOf(std::size_t placeCount) const { return double(placeCount) * walker.stride() * walker.stride() / 1e4; }
    /// The bounds of the places in the play area.
    Bounds bounds() const;
    /// Gives the moves from a start, in order.
    std::vector<Move> movesTo(Index place) const;
};

} // namespace dryfire

#pragma once

#include "core/analysis/audit/EdgeMoves.h"
#include "core/model/Progress.h"
#include "core/world/WorldChanges.h"

#include <map>
#include <unordered_map>

namespace dryfire {

/// The boxes that players are meant to stay in.
class PlayArea
{
public:
    explicit PlayArea(const Scene &scene);

    /// Without any box, everywhere is inside.
    bool contains(const Vector &feet) const;

private:
    std::vector<std::pair<Pose, Bounds>> m_boxes;
};

/// Everywhere that a player can get to, with one place for each stride of floor, and the moves between the places.
struct Reach
{
    using Index = std::uint32_t;
    static constexpr Index nowhere = std::numeric_limits<Index>::max();

    /// What the traces around one place found.
    struct Surroundings
    {
        struct Step
        {
            MoveKind kind = MoveKind::Walk;
            Footing landing = {};
        };

        std::vector<Step> steps;
        std::vector<FloorEdge> edges;
        TracedRegion region;
    };

    struct Trial : EdgeTrial
    {
        TracedRegion region;
    };

    /// It is a cube of half a stride with a heading and a kind of edge.
    using EdgeCell = std::array<std::int32_t, 6>;

    struct Place
    {
        Footing footing;
        /// The move by which it was first reached. A start has none.
        Index arrival = nowhere;
        /// The search does not go on from a place outside the play area.
        bool isOutside = false;
        /// It is kept for the next search, and may be null.
        std::shared_ptr<const Surroundings> surroundings = {};
    };

    struct Move
    {
        MoveKind kind = MoveKind::Walk;
        Index from = nowhere;
        /// A fall leads nowhere.
        Index to = nowhere;
        /// The edge that any move but a walk or a drop crosses.
        Index edge = nowhere;
    };

    struct Edge : FloorEdge
    {
        Index place = nowhere;
        std::shared_ptr<const Trial> trial = {};
    };

    Player player;
    Walker walker;
    World world;
    /// The starts come first.
    std::vector<Place> places = {};
    std::size_t startCount = 0;
    std::vector<Move> moves = {};
    std::vector<Edge> edges = {};
    /// Sentences about starts that were left out.
    std::vector<std::string> notes = {};
    std::unordered_multimap<std::uint64_t, Index> placesByCell = {};
    std::map<EdgeCell, Index> edgesByCell = {};
    /// This many places and edges were traced, and not taken over from an earlier search.
    std::size_t tracedCount = 0;

    /// Finds the place in a point's cell that is within half a step of its height.
    Index placeAt(const Vector &feet) const;
    /// The same, but it also looks in the cells around.
    Index placeNear(const Vector &feet) const;
    Bounds bounds() const;
    /// Gives the moves from a start, in order.
    std::vector<Move> routeTo(Index place) const;
};

/// The scene must be on the player's channel. It runs on all cores, with the same result on any number of them, and
/// fails if no start can be stood on, if the floor is beyond limits::auditPlaces, or if it is cancelled. From an
/// `earlier` search it takes over all traces that the changes since cannot have affected, which leaves the result as it
/// is.
Result<Reach> findReach(const Scene &scene, const Player &player, const std::vector<PlayerStart> &starts,
                        const Progress &progress = {}, const Reach *earlier = nullptr);

} // namespace dryfire

#pragma once

#include "core/analysis/audit/Finding.h"
#include "core/analysis/audit/Territory.h"

namespace dryfire {

struct Route
{
    /// Its points are the feet at each turn and at both ends of each other move.
    std::vector<RoutePoint> path;
    /// It is in centimetres, along straight lines between those points. A teleport adds nothing.
    double length = 0;
    double seconds = 0;

    /// For example "42 m in 7.3 s, with 1 jump and 2 drops."
    std::string describe() const;
};

/// The quickest ways over a reach, which must outlive it.
///
/// Besides the search's own moves, each place is joined to the places a diagonal step or a knight's move away. That
/// keeps times within 3% of a straight line's in any direction. A route is then pulled straight as well.
class RouteMap
{
public:
    explicit RouteMap(const Reach &reach);

    /// The error says in a sentence why there is no way.
    Result<Route> between(const Vector &from, const Vector &to) const;
    /// The seconds to each place from the nearest of these, which are infinite where there is no way.
    std::vector<float> secondsFrom(const std::vector<Reach::Index> &sources) const;

private:
    struct Link
    {
        Reach::Index to = Reach::nowhere;
        float seconds = 0;
    };

    struct Search
    {
        std::vector<float> seconds;
        std::vector<Reach::Index> before;
    };

    /// The place that a walk leads to in the next cell along +X, +Y, -X or -Y.
    Reach::Index sideOf(Reach::Index place, int side) const;
    Reach::Index cornerOf(Reach::Index place, int first, int second) const;
    void addShortcuts(Reach::Index place);
    double paceAt(Reach::Index place) const;
    double secondsOfWalk(Reach::Index from, Reach::Index to) const;
    double secondsOfMove(const Reach::Move &move) const;
    Search search(const std::vector<Reach::Index> &sources, Reach::Index goal) const;
    bool isStraightWalk(Reach::Index from, Reach::Index to) const;
    /// Gives null where walking from one to the other is quickest.
    const Reach::Move *crossingBetween(Reach::Index from, Reach::Index to) const;
    Route routeThrough(const std::vector<Reach::Index> &places, const Vector &from, const Vector &to) const;

    const Reach &m_reach;
    MoveLists m_leaving;
    std::vector<std::array<Reach::Index, 4>> m_sides;
    std::vector<Link> m_links;
    /// Where the links of each place begin.
    std::vector<std::uint32_t> m_firstLinks;
    /// The places from above, about the first of them.
    std::vector<Eigen::Vector2f> m_points;
    /// No link takes fewer seconds than this for each level centimetre.
    double m_leastPace = 1;
};

} // namespace dryfire

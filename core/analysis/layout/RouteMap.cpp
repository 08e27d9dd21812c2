#include "core/analysis/layout/RouteMap.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

constexpr std::array<StrideCell, 4> sideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// A click this far from any place still means the nearest.
constexpr double spotMargin = 100;

/// A player who moves under their own power crosses no faster than they run.
double secondsInAir(const Crossing &crossing, double pace)
{
    const bool isCarried = crossing.kind == MoveKind::Teleport || crossing.kind == MoveKind::Launch;
    return std::max(crossing.seconds, isCarried ? 0 : levelOffset(crossing.from, crossing.landing.feet).norm() * pace);
}

} // namespace

std::string Route::describe() const
{
    std::map<MoveKind, int> counts;
    for (const RoutePoint &point : path)
        ++counts[point.move];
    counts.erase(MoveKind::Walk);
    std::vector<std::string> moves;
    std::ranges::transform(counts, std::back_inserter(moves), [](const auto &entry) {
        return fmt::format("{} × {}", entry.second, wordOfMove(entry.first));
    });
    return fmt::format("{} m in {} s{}{}.", rounded(length / 100), rounded(seconds), moves.empty() ? "" : ", with ",
                       fmt::join(moves, ", "));
}

RouteMap::RouteMap(const Reach &reach)
    : m_reach(reach)
    , m_leaving(reach, &Reach::Move::from)
    , m_sides(reach.places.size(), {Reach::nowhere, Reach::nowhere, Reach::nowhere, Reach::nowhere})
{
    std::vector<StrideCell> cells;
    std::ranges::transform(reach.places, std::back_inserter(cells),
                           [&](const Reach::Place &place) { return StrideCell::of(reach.walker, place.footing.feet); });
    for (const Reach::Move &move : reach.moves) {
        for (std::size_t side = 0; side < 4 && move.kind == MoveKind::Walk && move.arrives(); ++side) {
            if (cells[move.to].x - cells[move.from].x == sideSteps[side].x
                && cells[move.to].y - cells[move.from].y == sideSteps[side].y)
                m_sides[move.from][side] = move.to;
        }
    }
    m_links.reserve(16 * reach.places.size());
    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        m_firstLinks.push_back(std::uint32_t(m_links.size()));
        m_points.emplace_back((reach.feetAt(place) - reach.feetAt(0)).head<2>().cast<float>());
        m_leastPace = std::min(m_leastPace, paceAt(place));
        for (const Reach::Index index : m_leaving.at(place)) {
            const Reach::Move &move = reach.moves[index];
            m_links.push_back({move.to, float(secondsOfMove(move))});
            if (move.kind == MoveKind::Teleport || move.kind == MoveKind::Launch)
                m_leastPace = std::min(m_leastPace,
                                       secondsOfMove(move)
                                           / (levelOffset(reach.feetAt(place), reach.feetAt(move.to)).norm() + 1));
        }
        addShortcuts(place);
    }
    m_firstLinks.push_back(std::uint32_t(m_links.size()));
}

Reach::Index RouteMap::sideOf(Reach::Index place, int side) const
{
    return place == Reach::nowhere ? place : m_sides[place][std::size_t(side % 4)];
}

/// Both ways round must be open, and lead to the same floor.
Reach::Index RouteMap::cornerOf(Reach::Index place, int first, int second) const
{
    const Reach::Index corner = sideOf(sideOf(place, first), second);
    return corner == sideOf(sideOf(place, second), first) ? corner : Reach::nowhere;
}

void RouteMap::addShortcuts(Reach::Index place)
{
    for (int side = 0; side < 4; ++side) {
        const Reach::Index corner = cornerOf(place, side, side + 1);
        if (corner == Reach::nowhere)
            continue;
        m_links.push_back({corner, float(secondsOfWalk(place, corner))});
        for (const int along : {side, side + 1}) {
            if (const Reach::Index far = sideOf(corner, along);
                far != Reach::nowhere && far == cornerOf(sideOf(place, along), side, side + 1))
                m_links.push_back({far, float(secondsOfWalk(place, far))});
        }
    }
}

/// It is in seconds for each centimetre.
double RouteMap::paceAt(Reach::Index place) const
{
    const ClimbSettingsData &player = m_reach.player.settings;
    return 1
        / std::max(1.0, m_reach.places[place].room == Reach::Room::Crouched ? player.crouchSpeed : player.runSpeed);
}

/// As in the engine, a slope does not change the level part of the speed.
double RouteMap::secondsOfWalk(Reach::Index from, Reach::Index to) const
{
    return levelOffset(m_reach.feetAt(from), m_reach.feetAt(to)).norm() * (paceAt(from) + paceAt(to)) / 2;
}

double RouteMap::secondsOfMove(const Reach::Move &move) const
{
    if (move.kind == MoveKind::Walk)
        return secondsOfWalk(move.from, move.to);
    const Crossing &crossing = m_reach.crossings[move.crossing];

    const double around = levelOffset(m_reach.feetAt(move.from), crossing.from).norm()
        + levelOffset(crossing.landing.feet, m_reach.feetAt(move.to)).norm();
    return around * paceAt(move.from) + secondsInAir(crossing, paceAt(move.from));
}

RouteMap::Search RouteMap::search(const std::vector<Reach::Index> &sources, Reach::Index goal) const
{
    Search found{std::vector(m_sides.size(), std::numeric_limits<float>::infinity()),
                 std::vector(m_sides.size(), Reach::nowhere)};
    // A bucket is a small part of a step, so a place seldom has to be looked at twice.
    const auto perSecond = float(8 * std::max(1.0, m_reach.player.settings.runSpeed) / m_reach.walker.stride());
    // As in A*, a place waits in the bucket of the soonest time at which the goal could be reached through it.
    const auto soonestThrough = [&, pace = float(m_leastPace)](Reach::Index place, float seconds) {
        return goal == Reach::nowhere ? seconds : seconds + (m_points[goal] - m_points[place]).norm() * pace;
    };
    std::vector<std::vector<Link>> buckets(1);
    for (const Reach::Index source : sources) {
        found.seconds[source] = 0;
        buckets.front().push_back({source, 0});
    }
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
        for (std::size_t index = 0; index < buckets[bucket].size(); ++index) {
            const auto [place, seconds] = buckets[bucket][index];
            if (seconds > found.seconds[place])
                continue;
            for (const Link &link :
                 std::span(m_links).subspan(m_firstLinks[place], m_firstLinks[place + 1] - m_firstLinks[place])) {
                if (const float arrival = seconds + link.seconds; arrival < found.seconds[link.to]) {
                    found.seconds[link.to] = arrival;
                    found.before[link.to] = place;
                    const auto later =
                        std::max(bucket, std::size_t(std::min(soonestThrough(link.to, arrival) * perSecond, 1e6F)));
                    buckets.resize(std::max(buckets.size(), later + 1));
                    buckets[later].push_back({link.to, arrival});
                }
            }
        }
        buckets[bucket] = std::vector<Link>();
        if (goal != Reach::nowhere && found.seconds[goal] * perSecond < float(bucket))
            break;
    }
    return found;
}

std::vector<float> RouteMap::secondsFrom(const std::vector<Reach::Index> &sources) const
{
    return search(sources, Reach::nowhere).seconds;
}

/// Follows the cells under the line, by the walks that the search has made between them.
bool RouteMap::isStraightWalk(Reach::Index from, Reach::Index to) const
{
    constexpr double mostBump = 30;
    const Vector &start = m_reach.feetAt(from);
    const Vector move = m_reach.feetAt(to) - start;
    const double stride = m_reach.walker.stride();
    StrideCell cell = StrideCell::of(m_reach.walker, start);
    const StrideCell last = StrideCell::of(m_reach.walker, m_reach.feetAt(to));
    Reach::Index place = from;
    while (cell.key() != last.key()) {
        const auto shareToNext = [&](int axis, int at, int end) {
            return at == end ? 2 : ((at + (end > at ? 1 : 0)) * stride - start[axis]) / move[axis];
        };
        const double inX = shareToNext(0, cell.x, last.x);
        const double inY = shareToNext(1, cell.y, last.y);
        const int side = inX < inY ? (last.x > cell.x ? 0 : 2) : (last.y > cell.y ? 1 : 3);
        cell = {cell.x + sideSteps[std::size_t(side)].x, cell.y + sideSteps[std::size_t(side)].y};
        place = sideOf(place, side);
        if (place == Reach::nowhere || paceAt(place) != paceAt(from)
            || std::abs(start.z() + std::min(inX, inY) * move.z() - m_reach.feetAt(place).z()) > mostBump)
            return false;
    }
    return place == to;
}

const Reach::Move *RouteMap::crossingBetween(Reach::Index from, Reach::Index to) const
{
    const std::span<const Reach::Index> moves = m_leaving.at(from);
    std::size_t best = m_links.size();
    for (std::size_t link = m_firstLinks[from]; link < m_firstLinks[from + 1]; ++link) {
        if (m_links[link].to == to && (best == m_links.size() || m_links[link].seconds < m_links[best].seconds))
            best = link;
    }
    // A place's links begin with those of its moves.
    const std::size_t index = best - m_firstLinks[from];
    return index < moves.size() && m_reach.moves[moves[index]].kind != MoveKind::Walk ? &m_reach.moves[moves[index]]
                                                                                      : nullptr;
}

Route RouteMap::routeThrough(const std::vector<Reach::Index> &places, const Vector &from, const Vector &to) const
{
    // An end keeps its exact position, unless it only lay near the floor.
    const auto exact = [&](const Vector &point, Reach::Index place) -> Vector {
        const Vector &feet = m_reach.feetAt(place);
        return levelOffset(point, feet).norm() < m_reach.walker.stride() ? Vector(point.x(), point.y(), feet.z())
                                                                         : feet;
    };
    Route route{{{exact(from, places.front())}}};
    const auto walkTo = [&](const Vector &feet, double pace) {
        route.seconds += levelOffset(route.path.back().feet, feet).norm() * pace;
        if (feet != route.path.back().feet)
            route.path.push_back({feet});
    };
    for (std::size_t at = 0; at + 1 < places.size();) {
        if (const Reach::Move *move = crossingBetween(places[at], places[at + 1])) {
            const Crossing &crossing = m_reach.crossings[move->crossing];
            walkTo(crossing.from, paceAt(places[at]));
            route.seconds += secondsInAir(crossing, paceAt(places[at++]));
            route.path.push_back({crossing.landing.feet, crossing.kind, crossing.rise});
            continue;
        }
        std::size_t next = at + 1;
        for (std::size_t further = next + 1;
             further < places.size() && !crossingBetween(places[further - 1], places[further]); ++further) {
            // A line that grazes a corner may be clear again a little further on.
            constexpr std::size_t mostMisses = 24;
            if (isStraightWalk(places[at], places[further]))
                next = further;
            else if (further > next + mostMisses)
                break;
        }
        walkTo(next + 1 == places.size() ? exact(to, places.back()) : m_reach.feetAt(places[next]),
               (paceAt(places[at]) + paceAt(places[next])) / 2);
        at = next;
    }
    walkTo(exact(to, places.back()), paceAt(places.back()));
    for (std::size_t index = 1; index < route.path.size(); ++index)
        route.length += route.path[index].move == MoveKind::Teleport
            ? 0
            : (route.path[index].feet - route.path[index - 1].feet).norm();
    return route;
}

Result<Route> RouteMap::between(const Vector &from, const Vector &to) const
{
    const auto refuse = [](const std::string &problem) { return failure({{}, {}, problem, {}}); };
    const Reach::Index first = m_reach.placeMeantBy(from, spotMargin);
    const Reach::Index last = m_reach.placeMeantBy(to, spotMargin);
    if (m_reach.player.settings.runSpeed <= 0)
        return refuse("The player's run speed is 0, so there is no route.");
    if (first == Reach::nowhere || last == Reach::nowhere)
        return refuse(fmt::format("The spot at {} cannot be reached by the player's moves.",
                                  describePlace(first == Reach::nowhere ? from : to)));
    const Search found = search({first}, last);
    if (std::isinf(found.seconds[last]))
        return refuse(fmt::format("The spot at {} cannot be reached from the one at {}.", describePlace(to),
                                  describePlace(from)));
    std::vector<Reach::Index> places;
    for (Reach::Index place = last; place != Reach::nowhere; place = found.before[place])
        places.push_back(place);
    std::ranges::reverse(places);
    return routeThrough(places, from, to);
}

} // namespace dryfire

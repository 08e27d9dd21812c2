#include "core/analysis/audit/Territory.h"

#include "core/analysis/audit/Stretches.h"

namespace dryfire {

namespace {

/// Marks every place from which one of the seeds can be reached. A walk can always be retraced, even where the grid
/// offers no cell to retrace it to.
std::vector<bool> spreadBackFrom(const Reach &reach, const MoveLists &entering, const MoveLists &leaving,
                                 std::vector<Reach::Index> seeds)
{
    std::vector<bool> marked(reach.places.size());
    while (!seeds.empty()) {
        const Reach::Index place = seeds.back();
        seeds.pop_back();
        if (marked[place])
            continue;
        marked[place] = true;
        for (const Reach::Index move : entering.at(place))
            seeds.push_back(reach.moves[move].from);
        for (const Reach::Index index : leaving.at(place)) {
            if (const Reach::Move &move = reach.moves[index]; move.kind == MoveKind::Walk && !marked[move.to])
                seeds.push_back(move.to);
        }
    }
    return marked;
}

/// A connected set of places from which no start can be reached.
struct Pocket
{
    std::size_t size = 0;
    bool hasVoid = false;
    bool isCutShort = false;
    bool leavesPlayArea = false;
    /// Walking and dropping from a start lead into it.
    bool needsNoJump = false;
};

std::map<std::size_t, Pocket> pocketsOf(const Reach &reach, const Territory &territory, const std::vector<bool> &isHome,
                                        DisjointSets &sets)
{
    for (const Reach::Move &move : reach.moves) {
        if (move.arrives() && !isHome[move.from])
            sets.join(move.from, move.to);
    }
    std::map<std::size_t, Pocket> pockets;
    for (std::size_t place = 0; place < reach.places.size(); ++place) {
        if (isHome[place])
            continue;
        Pocket &pocket = pockets[sets.rootOf(place)];
        ++pocket.size;
        pocket.isCutShort |= reach.places[place].room == Reach::Room::Unexplored;
        pocket.leavesPlayArea |= reach.places[place].isOutside;
        pocket.needsNoJump |= territory.needsNoJump[place];
    }
    for (const Reach::Move &move : reach.moves) {
        if (move.to == Reach::nowhere && !isHome[move.from])
            pockets[sets.rootOf(move.from)].hasVoid = true;
    }
    return pockets;
}

bool hasLongOpenEdge(const Reach &reach, const std::vector<bool> &isFloor)
{
    constexpr double longEdge = 2500;
    std::set<Reach::Index> rim;
    for (const Reach::Move &move : reach.moves) {
        if (move.to == Reach::nowhere && move.kind == MoveKind::Drop && isFloor[move.from])
            rim.insert(move.from);
    }
    return double(rim.size()) * reach.walker.stride() > longEdge;
}

} // namespace

MoveLists::MoveLists(const Reach &reach, Reach::Index Reach::Move::*end)
    : m_firsts(reach.places.size() + 2)
{
    for (const Reach::Move &move : reach.moves) {
        if (move.arrives())
            ++m_firsts[move.*end + 2];
    }
    std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
    m_moves.resize(m_firsts.back());
    for (Reach::Index index = 0; index < reach.moves.size(); ++index) {
        if (const Reach::Move &move = reach.moves[index]; move.arrives())
            m_moves[m_firsts[move.*end + 1]++] = index;
    }
}

std::vector<bool> spreadFrom(const Reach &reach, const MoveLists &leaving, std::vector<Reach::Index> seeds,
                             const std::function<bool(const Reach::Move &)> &passes)
{
    std::vector<bool> marked(reach.places.size());
    for (const Reach::Index seed : seeds)
        marked[seed] = true;
    while (!seeds.empty()) {
        const Reach::Index place = seeds.back();
        seeds.pop_back();
        for (const Reach::Index index : leaving.at(place)) {
            if (const Reach::Move &move = reach.moves[index]; !marked[move.to] && passes(move)) {
                marked[move.to] = true;
                seeds.push_back(move.to);
            }
        }
    }
    return marked;
}

std::vector<Reach::Index> startPlacesOf(const Reach &reach)
{
    std::vector<Reach::Index> places;
    std::ranges::transform(reach.starts, std::back_inserter(places), &Reach::Start::place);
    return places;
}

bool isAthletic(MoveKind move)
{
    return move == MoveKind::Jump || move == MoveKind::CrouchJump || move == MoveKind::Vault || move == MoveKind::Climb;
}

Territory territoryOf(const Reach &reach, bool hasPlayArea)
{
    // Players often start on a balcony of at most the first size, and drop into an arena of at least the second, in m².
    constexpr double balconyArea = 150;
    constexpr double arenaArea = 400;
    const MoveLists entering(reach, &Reach::Move::to);
    const MoveLists leaving(reach, &Reach::Move::from);
    Territory territory{std::vector<Standing>(reach.places.size()),
                        spreadFrom(reach, leaving, startPlacesOf(reach),
                                   [](const Reach::Move &move) { return !isAthletic(move.kind); })};
    std::vector<Reach::Index> exits = startPlacesOf(reach);
    exits.insert(exits.end(), reach.carriedFrom.begin(), reach.carriedFrom.end());
    std::vector<bool> isHome = spreadBackFrom(reach, entering, leaving, exits);
    DisjointSets sets(reach.places.size());
    const std::map<std::size_t, Pocket> pockets = pocketsOf(reach, territory, isHome, sets);
    const double homeArea = reach.areaOf(std::size_t(std::ranges::count(isHome, true)));

    const auto isArena = [&](const Pocket &pocket) {
        return homeArea < balconyArea && pocket.needsNoJump && reach.areaOf(pocket.size) > arenaArea;
    };
    std::vector<bool> isFloor(reach.places.size());
    for (std::size_t place = 0; place < reach.places.size(); ++place)
        isFloor[place] = territory.needsNoJump[place] && (isHome[place] || isArena(pockets.at(sets.rootOf(place))));
    territory.isOpenMap = hasLongOpenEdge(reach, isFloor);

    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        if (reach.places[place].room == Reach::Room::Unexplored || (isFloor[place] && !isHome[place]))
            exits.push_back(place);
    }
    for (const Reach::Move &move : reach.moves) {
        if (move.to == Reach::death)
            exits.push_back(move.from);
    }
    const std::vector<bool> isFree = spreadBackFrom(reach, entering, leaving, exits);
    for (std::size_t place = 0; place < reach.places.size(); ++place) {
        if (isHome[place])
            continue;
        const Pocket &pocket = pockets.at(sets.rootOf(place));
        const bool isVast = (pocket.isCutShort || reach.areaOf(pocket.size) > std::max(2 * homeArea, arenaArea))
            && reach.areaOf(pocket.size) > arenaArea && (!hasPlayArea || pocket.leavesPlayArea);
        if ((pocket.hasVoid || isVast) && !territory.isOpenMap && !isArena(pocket))
            territory.standings[place] = Standing::Beyond;
        else if (!isFree[place])
            territory.standings[place] = Standing::Trapped;
    }
    return territory;
}

} // namespace dryfire

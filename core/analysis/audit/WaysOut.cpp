#include "core/analysis/audit/WaysOut.h"

#include "core/analysis/audit/Stretches.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Take-offs that are this many centimetres apart, or less, belong to one way out.
constexpr double takeOffGap = 220;

/// Finds the moves to blame. A floor is a set of places between which a player can walk.
class ExitFinder
{
public:
    ExitFinder(const Reach &reach, const Territory &territory)
        : m_reach(reach)
        , m_territory(territory)
        , m_leaving(reach, &Reach::Move::from)
        , m_floors(reach.places.size())
        , m_isLeaky(reach.places.size())
    {
        for (const Reach::Move &move : reach.moves) {
            if (move.kind == MoveKind::Walk && move.arrives() && isOut(move.from) == isOut(move.to))
                m_floors.join(move.from, move.to);
        }
    }

    /// Returns the moves that lead from sound floor out of the level, or onto a floor from which a player can walk or
    /// drop out.
    std::vector<Reach::Index> exits()
    {
        markLeakyFloors();
        std::vector<Reach::Index> found = exitsFromSoundFloor();
        while (pardonFloorsWithSmallLeaks(found))
            found = exitsFromSoundFloor();
        return found;
    }

    std::size_t floorOf(Reach::Index place) { return m_floors.rootOf(place); }
    bool isOut(Reach::Index place) const
    {
        return m_reach.places[place].isOutside || m_territory.standings[place] == Standing::Beyond;
    }

private:
    bool leaks(const Reach::Move &move)
    {
        return move.to == Reach::nowhere || (move.arrives() && (isOut(move.to) || m_isLeaky[floorOf(move.to)]));
    }

    void markLeakyFloors()
    {
        const std::vector<bool> isMeant =
            spreadFrom(m_reach, m_leaving, startPlacesOf(m_reach),
                       [&](const Reach::Move &move) { return !isAthletic(move.kind) && !isOut(move.to); });
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const Reach::Move &move : m_reach.moves) {
                if (isMeant[move.from] || isAthletic(move.kind) || isOut(move.from) || !leaks(move)
                    || (move.arrives() && floorOf(move.to) == floorOf(move.from)))
                    continue;
                m_leaks[floorOf(move.from)].insert(move.from);
                hasChanged |= !m_isLeaky[floorOf(move.from)];
                m_isLeaky[floorOf(move.from)] = true;
            }
        }
    }

    std::vector<Reach::Index> exitsFromSoundFloor()
    {
        const std::vector<bool> isSound = spreadFrom(m_reach, m_leaving, startPlacesOf(m_reach),
                                                     [&](const Reach::Move &move) { return !leaks(move); });
        std::vector<Reach::Index> found;
        for (Reach::Index index = 0; index < m_reach.moves.size(); ++index) {
            if (isSound[m_reach.moves[index].from] && leaks(m_reach.moves[index]))
                found.push_back(index);
        }
        return found;
    }

    /// A terrace that can be jumped onto from all sides is not at fault, but the one hole in it is.
    bool pardonFloorsWithSmallLeaks(const std::vector<Reach::Index> &exits)
    {
        std::map<std::size_t, std::set<Reach::Index>> takeOffs;
        for (const Reach::Index index : exits) {
            if (const Reach::Move &move = m_reach.moves[index]; move.arrives() && m_isLeaky[floorOf(move.to)])
                takeOffs[floorOf(move.to)].insert(move.from);
        }
        constexpr std::size_t fewTakeOffs = 12;
        bool hasPardoned = false;
        for (const auto &[floor, places] : takeOffs) {
            if (places.size() > std::max(2 * m_leaks[floor].size(), fewTakeOffs)) {
                m_isLeaky[floor] = false;
                hasPardoned = true;
            }
        }
        return hasPardoned;
    }

    const Reach &m_reach;
    const Territory &m_territory;
    MoveLists m_leaving;
    DisjointSets m_floors;
    /// These two are by floor. The leaks are the places from which it is left.
    std::vector<bool> m_isLeaky;
    std::map<std::size_t, std::set<Reach::Index>> m_leaks;
};

/// The moves of one way out. The first stands for all.
struct WayOut
{
    std::vector<FaultSample> samples;
    std::size_t spots = 1;
};

/// The easiest move comes first, and among those the one in the middle.
void putBestFirst(const Reach &reach, const Territory &territory, std::vector<FaultSample> &samples)
{
    const Vector middle = samples.front().point;
    std::iter_swap(samples.begin(), std::ranges::min_element(samples, {}, [&](const FaultSample &sample) {
                       const Reach::Move &move = reach.moves[sample.source];
                       const Vector landing =
                           move.crossing == Reach::nowhere ? sample.point : reach.crossings[move.crossing].landing.feet;
                       return std::tuple(!territory.needsNoJump[move.from], move.kind,
                                         isAthletic(move.kind) && !move.arrives(),
                                         (sample.point - middle).norm() + levelOffset(sample.point, landing).norm());
                   }));
}

/// A gap that a player can walk into is one thing to fix, from wherever else it can be jumped into.
void dropJumpsIntoListedGaps(const Reach &reach, std::vector<WayOut> &ways)
{
    std::vector<Vector> brinks;
    for (const WayOut &way : ways) {
        if (!isAthletic(reach.moves[way.samples.front().source].kind))
            std::ranges::transform(way.samples, std::back_inserter(brinks), &FaultSample::point);
    }
    std::erase_if(ways, [&](const WayOut &way) {
        const Reach::Move &move = reach.moves[way.samples.front().source];
        return isAthletic(move.kind) && std::ranges::any_of(brinks, [&](const Vector &brink) {
                   return levelOffset(brink, reach.crossings[move.crossing].landing.feet).norm() < takeOffGap;
               });
    });
}

/// Many spots from which one floor is reached have one cure, and so have the edges of an open map.
std::vector<WayOut> groupExits(const Reach &reach, const Territory &territory, ExitFinder &finder)
{
    constexpr std::size_t mostApart = 3;
    std::vector<FaultSample> samples;
    for (const Reach::Index index : finder.exits())
        samples.push_back({reach.feetAt(reach.moves[index].from), 0, index});
    std::map<std::size_t, std::vector<WayOut>> byTarget;
    for (std::vector<FaultSample> &stretch : joinIntoStretches(samples, takeOffGap)) {
        putBestFirst(reach, territory, stretch);
        const Reach::Move &move = reach.moves[stretch.front().source];
        const bool isOffLevel = !move.arrives() || (territory.isOpenMap && !reach.places[move.to].isOutside);
        byTarget[isOffLevel ? Reach::nowhere : finder.floorOf(move.to)].push_back({std::move(stretch)});
    }
    std::vector<WayOut> ways;
    for (auto &[target, group] : byTarget) {
        std::ranges::stable_sort(group, {}, [&](const WayOut &way) {
            return std::pair(reach.moves[way.samples.front().source].kind, -std::ssize(way.samples));
        });
        if (target == Reach::nowhere)
            dropJumpsIntoListedGaps(reach, group);
        if (target == Reach::nowhere ? !territory.isOpenMap : group.size() <= mostApart) {
            std::ranges::move(group, std::back_inserter(ways));
            continue;
        }
        WayOut &merged = ways.emplace_back(WayOut{{}, group.size()});
        for (const WayOut &way : group)
            std::ranges::copy(way.samples, std::back_inserter(merged.samples));
    }
    return ways;
}

/// What a move is called after "a" or "the".
std::string nounOf(const Crossing &crossing)
{
    constexpr double longestStandingMove = 150;
    const bool isRunning = levelOffset(crossing.from, crossing.landing.feet).norm() > longestStandingMove;
    return fmt::format("{}{}", isRunning && crossing.kind == MoveKind::Jump ? "running " : "",
                       wordOfMove(crossing.kind));
}

void describeExit(const Scene &scene, const Reach &reach, const Reach::Move &move, bool endsOut, AuditFinding &finding)
{
    const std::string ground = scene.nameOf(reach.places[move.from].footing.ground);
    finding.object = ground;
    if (move.kind == MoveKind::Walk) {
        finding.title = "Walk out on " + ground;
        finding.message =
            fmt::format("A player can walk out of the play area on {}. Close the gap, or widen the play area.", ground);
        return;
    }
    const Crossing &crossing = reach.crossings[move.crossing];
    if (crossing.object != ObjectId::None)
        finding.object = scene.nameOf(crossing.object);
    const std::string noun = nounOf(crossing);
    if (!move.arrives()) {
        finding.title = fmt::format("{} off {}", move.kind == MoveKind::Drop ? "Fall" : noun, finding.object);
        finding.message = move.kind == MoveKind::Drop
            ? fmt::format(
                  "A player can fall off the level from {}. Close the gap, or put a barrier or a kill volume there.",
                  finding.object)
            : fmt::format("From {}, a {} leaves the level. Put a barrier in its way.", ground, noun);
        return;
    }
    const bool goesOver = move.kind == MoveKind::Vault;
    const std::string target = goesOver ? finding.object : scene.nameOf(crossing.landing.ground);
    const double height = crossing.landing.feet.z() - crossing.from.z();
    if (isAthletic(move.kind))
        finding.object = target;
    finding.title = fmt::format("{} from {} {} {}", noun, ground, goesOver ? "over" : "to", target);
    finding.message =
        fmt::format("From {}, a {} {} {}, {:.0f} cm away and {:.0f} cm {}. {} {}", ground, noun,
                    goesOver ? "crosses" : "reaches", target, levelOffset(crossing.from, crossing.landing.feet).norm(),
                    std::abs(height), height < 0 ? "lower" : "higher",
                    reach.places[move.to].isOutside ? "That is outside the play area."
                        : endsOut                   ? "That is beyond the level, with no way back."
                                                    : "From there a player gets out of the level.",
                    isAthletic(move.kind) && height > -2 * reach.player.jump.height()
                        ? fmt::format("Raise {}, or block the way with a volume.", target)
                        : "Put a barrier along the edge.");
}

} // namespace

std::vector<AuditFinding> findWaysOut(const Scene &scene, const Reach &reach, const Territory &territory)
{
    ExitFinder finder(reach, territory);
    std::vector<AuditFinding> findings;
    for (const auto &[samples, spots] : groupExits(reach, territory, finder)) {
        const Reach::Move &move = reach.moves[samples.front().source];
        AuditFinding &finding = findings.emplace_back(findingAt(IssueCode::LeavesPlayArea, reach, move.from));
        std::ranges::transform(samples, std::back_inserter(finding.stretch), &FaultSample::point);
        extendRoute(finding.route, reach, move);
        finding.position = finding.route[finding.route.size() - 2].feet;
        finding.yaw =
            rotatorFacing(levelOffset(finding.position, finding.route.back().feet) + 1e-9 * Vector::UnitX()).yaw;
        describeExit(scene, reach, move, move.arrives() && finder.isOut(move.to), finding);
        if (territory.isOpenMap && !move.arrives()) {
            finding.title = "Open edges, as at " + finding.object;
            finding.message = fmt::format("The level is open: a player can fall off it from {} and all along its "
                                          "edges. Wall it in, or add a kill volume or a KillZ under it.",
                                          finding.object);
        } else if (spots > 1) {
            finding.message += fmt::format(" The same is possible from {} other spots.", spots - 1);
        }
        finding.title.front() = char(std::toupper(finding.title.front()));
        // A way out that takes no skill is worse than any that does.
        const auto moves = std::ranges::count_if(finding.route, isAthletic, &RoutePoint::move);
        finding.weight = std::log(double(samples.size())) - 100 * double(moves);
    }
    return findings;
}

} // namespace dryfire

#include "core/analysis/audit/Traps.h"

#include "core/analysis/Wording.h"
#include "core/analysis/audit/Stretches.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// The places of each trap, with the one that was reached first at the front.
std::map<std::size_t, std::vector<Reach::Index>> groupTraps(const Reach &reach, const Territory &territory)
{
    const auto isTrapped = [&](Reach::Index place) { return territory.standings[place] == Standing::Trapped; };
    DisjointSets traps(reach.places.size());
    for (const Reach::Move &move : reach.moves) {
        if (move.arrives() && isTrapped(move.from) && isTrapped(move.to))
            traps.join(move.from, move.to);
    }
    // The pits of one crevice are one thing to fill, even if no move leads from one to the next.
    std::vector<FaultSample> wedges;
    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        if (isTrapped(place) && reach.places[place].room == Reach::Room::Wedged)
            wedges.push_back({reach.feetAt(place), 0, place});
    }
    for (const std::vector<FaultSample> &crevice : joinIntoStretches(wedges, 6 * reach.walker.stride())) {
        for (const FaultSample &wedge : crevice)
            traps.join(crevice.front().source, wedge.source);
    }
    std::map<std::size_t, std::vector<Reach::Index>> places;
    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        if (isTrapped(place) && !reach.places[place].isOutside)
            places[traps.rootOf(place)].push_back(place);
    }
    return places;
}

} // namespace

std::vector<AuditFinding> findTraps(const Scene &scene, const Reach &reach, const Territory &territory)
{
    std::vector<AuditFinding> findings;
    for (const auto &[root, places] : groupTraps(reach, territory)) {
        const Reach::Place &first = reach.places[places.front()];
        AuditFinding &finding = findings.emplace_back(findingAt(IssueCode::Trap, reach, places.front()));
        for (const Reach::Index place : places)
            finding.stretch.push_back(reach.feetAt(place));
        const Reach::Move &entry = reach.moves[first.arrival];
        const std::string from = scene.nameOf(reach.places[entry.from].footing.ground);
        const double depth = reach.feetAt(entry.from).z() - finding.position.z();
        const std::string how = fmt::format("A {} from {}{}", wordOfMove(entry.kind), from,
                                            depth >= 1 ? fmt::format(", {:.0f} cm down,", depth) : "");
        const std::string area = rounded(reach.areaOf(places.size()));
        finding.object = scene.nameOf(first.footing.ground);
        finding.yaw =
            rotatorFacing(levelOffset(finding.position, reach.feetAt(entry.from)) + 1e-9 * Vector::UnitX()).yaw;
        if (first.room == Reach::Room::Wedged) {
            finding.title = "Wedged against " + finding.object;
            finding.message = fmt::format(
                "{} ends wedged against {}, too deep to jump out. Fill the gap, or cover it with a blocking volume.",
                how, finding.object);
        } else {
            finding.title =
                fmt::format("{} m² of {}, {} {}", area, finding.object, depth >= 1 ? "below" : "behind", from);
            finding.message =
                fmt::format("{} ends on {} m² of {} with no way back to a start. Add a way back, or close the way in.",
                            how, area, finding.object);
        }
        finding.weight = std::log(double(places.size()))
            - 100 * double(std::ranges::count_if(finding.route, isAthletic, &RoutePoint::move));
    }
    return findings;
}

} // namespace dryfire

#include "core/analysis/squad/SquadWording.h"

#include "core/analysis/Wording.h"
#include "core/mechanics/Angles.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::string nameOfMember(const Scene &scene, const SquadReview &review, const SquadRun &run, std::size_t member)
{
    if (member >= run.earlierMembers)
        return fmt::format("member {}", member - run.earlierMembers + 1);
    const auto owner = std::ranges::find_if(review.runs, [&](const SquadRun &earlier) {
        return member < earlier.earlierMembers + earlier.placement.members.size();
    });
    return fmt::format("member {} of {}", member - owner->earlierMembers + 1, scene.project.find(owner->spawner)->name);
}

std::string_view commonestRefusal(const SquadPlacement &placement, std::size_t group)
{
    std::map<CellVerdict, int> counts;
    for (const SquadCell &cell : placement.cells)
        counts[cell.verdict] += int(cell.group == group && cell.verdict != CellVerdict::Placed);
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; });
    constexpr std::array reasons{
        "were too few",      "mostly had no ground",  "mostly cut the level",    "were mostly taken",
        "were mostly taken", "were mostly too steep", "were mostly out of reach"};
    return reasons[std::size_t(commonest->first)];
}

/// Explains why the first incomplete group lost members.
std::string describeLoss(const Spawner &spawner, const SquadRun &run)
{
    const SquadPlacement &placement = run.placement;
    std::size_t group = 0;
    while (std::ranges::count(placement.members, group, &SquadMember::group) == spawner.groups[group].count)
        ++group;
    const bool isAllLost =
        std::ranges::none_of(placement.members, [&](const SquadMember &member) { return member.group > group; });
    const std::string dropped =
        isAllLost ? "the rest were dropped" : fmt::format("the rest of group {} were dropped", group + 1);
    const auto hole = std::ranges::find_if(placement.cells, [&](const SquadCell &cell) {
        return cell.group == group && cell.verdict == CellVerdict::NoGround;
    });
    if (run.rules == SquadRules::Classic && hole != placement.cells.end()) {
        const bool isOnSlope = hole != placement.cells.begin() && placement.members.empty()
            && placement.cells.front().ground.hit->impactNormal.z() < 0.9999;
        return fmt::format("{}No ground at cell {}, so {}.", isOnSlope ? "Each capsule cuts the slope. " : "",
                           hole - placement.cells.begin() + 1, dropped);
    }
    return fmt::format("The spiral's {} cells {}, so {}.", spawner.search.maxSteps, commonestRefusal(placement, group),
                       dropped);
}

} // namespace

std::string_view keyOf(CellVerdict verdict)
{
    constexpr std::array keys{"placed",   "no_ground", "blocked_by_level", "blocked_by_member",
                              "given_up", "too_steep", "unreachable"};
    return keys[std::size_t(verdict)];
}

std::string_view labelOf(SquadRules rules)
{
    return std::array{"Classic", "Robust", "Walkable"}[std::size_t(rules)];
}

std::string describeCell(const Scene &scene, const SquadReview &review, const SquadRun &run, const SquadCell &cell)
{
    switch (cell.verdict) {
    case CellVerdict::Placed:
        return "Placed " + nameOfMember(scene, review, run, cell.member);
    case CellVerdict::BlockedByLevel:
        return "Blocked by " + scene.nameOf(cell.object);
    case CellVerdict::BlockedByMember:
        return "Blocked by " + nameOfMember(scene, review, run, cell.member);
    case CellVerdict::GivenUp:
        return "Free, but the group has given up";
    case CellVerdict::TooSteep:
        return fmt::format("{}° is too steep on {}", rounded(degrees(std::acos(cell.ground.hit->impactNormal.z()))),
                           scene.nameOf(cell.object));
    case CellVerdict::Unreachable:
        return cell.object == ObjectId::None ? "Cut off from the spawner" : "Cut off by " + scene.nameOf(cell.object);
    case CellVerdict::NoGround:
        break;
    }
    return "No ground";
}

std::string describeSquad(const Scene &scene, const SquadReview &review)
{
    const SquadRun &run = review.run();
    if (run.wanted() == 0)
        return "The spawner has no members. Add a group to it.";
    const auto share = [](const SquadRun &of) {
        return of.placement.unplaced == 0 ? fmt::format("all {}", of.wanted())
                                          : fmt::format("{} of {}", of.placement.members.size(), of.wanted());
    };
    std::string text = fmt::format("Placed {}.", share(run));
    if (run.placement.unplaced > 0)
        text += " " + describeLoss(*scene.project.find<Spawner>(run.spawner), run);
    return text
        + fmt::format(" {} rules {}place {}.", labelOf(review.other.rules),
                      review.other.placement.unplaced == run.placement.unplaced ? "also " : "", share(review.other));
}

std::string describeSpawnOrder(const Scene &scene, const SquadReview &review)
{
    if (review.runs.size() < 2)
        return {};
    if (review.subject == 0)
        return fmt::format("It spawns first of {}.", review.runs.size());
    return fmt::format("It spawns as number {} of {}, after {}, and avoids the {} placed before it.",
                       review.subject + 1, review.runs.size(),
                       scene.project.find(review.runs[review.subject - 1].spawner)->name,
                       counted(std::ptrdiff_t(review.run().earlierMembers), "member"));
}

} // namespace dryfire

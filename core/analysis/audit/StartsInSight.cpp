#include "core/analysis/audit/StartsInSight.h"

#include "core/analysis/Wording.h"
#include "core/analysis/audit/Starts.h"
#include "core/analysis/level/Sight.h"

#include <fmt/format.h>

namespace dryfire {

std::vector<StartPair> startsInSight(const Scene &scene, const Player &player)
{
    const std::vector<PlayerStart> starts = startingPointsOf(scene, player).starts;
    const World world = seenByPlayer(scene, player).world();
    std::vector<std::optional<Footing>> footings;
    std::ranges::transform(starts, std::back_inserter(footings),
                           [&](const PlayerStart &start) { return settle(world, player, start.location); });
    const Sight sight(scene, player);
    std::vector<StartPair> pairs;
    for (std::size_t a = 0; a < starts.size(); ++a) {
        for (std::size_t b = a + 1; footings[a] && b < starts.size(); ++b) {
            if (footings[b] && sight.connects(sight.eyeOver(footings[a]->feet), sight.eyeOver(footings[b]->feet)))
                pairs.push_back({{a, b}, {starts[a], starts[b]}, {footings[a]->feet, footings[b]->feet}});
        }
    }
    return pairs;
}

std::vector<AuditFinding> findStartsInSight(const Scene &scene, const Player &player)
{
    if (teamsOf(scene.starts()).size() < 2)
        return {};
    std::vector<StartPair> pairs = startsInSight(scene, player);
    std::erase_if(pairs, [](const StartPair &pair) { return !pair.areEnemies(); });
    std::ranges::stable_sort(pairs, {}, &StartPair::distance);
    std::vector<AuditFinding> findings;
    while (!pairs.empty()) {
        const StartPair nearest = pairs.front();
        const auto &[first, second] = nearest.starts;
        const auto &[from, to] = nearest.feet;
        const auto alike = std::erase_if(pairs, [&](const StartPair &pair) {
            const auto isAlong = [&](const Vector &a, const Vector &b) {
                return std::max((a - nearest.feet[0]).norm(), (b - nearest.feet[1]).norm()) < 1000;
            };
            return isAlong(pair.feet[0], pair.feet[1]) || isAlong(pair.feet[1], pair.feet[0]);
        });
        findings.push_back(
            {IssueCode::SpawnSeen,
             fmt::format("{} and {}", first.name, second.name),
             first.name,
             fmt::format("{} ({}) and {} ({}) see each other across {} m{}. Put something between them, or move one.",
                         first.name, first.team, second.name, second.team, rounded(nearest.distance() / 100),
                         alike > 1 ? fmt::format(", like {} beside them", counted(std::int64_t(alike) - 1, "more pair"))
                                   : ""),
             from,
             rotatorFacing(to - from).yaw,
             {from, to},
             {{from}, {to}},
             -nearest.distance()});
    }
    return findings;
}

} // namespace dryfire

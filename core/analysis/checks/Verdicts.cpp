#include "core/analysis/checks/Verdicts.h"

#include "core/analysis/Wording.h"
#include "core/analysis/bounce/FlightWording.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/squad/SquadReview.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

void compareFlights(const Scene &before, const Scene &after, const Launcher &launcher,
                    std::vector<std::string> &changes)
{
    constexpr double noticeableDistance = 1;
    const auto flightIn = [&](const Scene &scene) {
        return fly(scene.worldFor(launcher), projectileOf(scene.project, launcher), launchOf(scene, launcher));
    };
    const ProjectileState was = flightIn(before).last;
    const Flight now = flightIn(after);
    const double distance = (now.last.position - was.position).norm();
    if (distance >= noticeableDistance || now.last.end != was.end)
        changes.push_back(fmt::format("{} ends {} cm from where it did. {}", launcher.name, rounded(distance),
                                      describeEnd(after, now)));
}

void compareClimbs(const Scene &before, const Scene &after, const Character &character,
                   std::vector<std::string> &changes)
{
    const ClimbReview was = reviewClimb(before, character);
    const ClimbReview now = reviewClimb(after, character);
    for (const ClimbCheck check : climbChecks) {
        if (was.passes(check) != now.passes(check))
            changes.push_back(fmt::format("{} has a new verdict. {}", character.name,
                                          describeVerdict(after.seenBy(character), now, check)));
    }
}

} // namespace

std::vector<std::string> changedVerdicts(const Scene &before, const Scene &after)
{
    std::vector<std::string> changes;
    for (const Launcher *launcher : after.placed<Launcher>())
        compareFlights(before, after, *launcher, changes);
    for (const Character *character : after.placed<Character>())
        compareClimbs(before, after, *character, changes);
    const std::vector<SquadRun> earlier = spawnSquads({after.project, before.level});
    const std::vector<SquadRun> runs = spawnSquads(after);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const std::size_t placedBefore = earlier[index].placement.members.size();
        if (const SquadRun &run = runs[index]; run.placement.members.size() != placedBefore)
            changes.push_back(fmt::format("{} now places {} of {}, and placed {} before.",
                                          after.project.find(run.spawner)->name, run.placement.members.size(),
                                          run.wanted(), placedBefore));
    }
    return changes;
}

} // namespace dryfire

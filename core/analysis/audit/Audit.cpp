#include "core/analysis/audit/Audit.h"

#include "core/analysis/Wording.h"
#include "core/analysis/audit/ClimbFaults.h"
#include "core/analysis/audit/ReachSearch.h"
#include "core/analysis/audit/StartsInSight.h"
#include "core/analysis/audit/Traps.h"
#include "core/analysis/audit/WaysOut.h"
#include "core/analysis/audit/Zones.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/squad/SquadWarnings.h"
#include "core/model/AuditAssets.h"

#include <fmt/format.h>
#include <tbb/parallel_invoke.h>

namespace dryfire {

namespace {

void findMissedLineUps(const Scene &scene, Audit &audit)
{
    for (const Launcher *launcher : scene.placed<Launcher>()) {
        const Thrower thrower(scene, *launcher);
        if (!thrower.hasTarget())
            continue;
        const Flight flight = thrower.flightAlong(axesOf(launcher->rotation).col(0));
        const Thrower::Outcome outcome = thrower.judge(flight);
        if (outcome.reaches)
            continue;
        const std::string &target = scene.project.find(launcher->target)->name;
        AuditFinding finding{
            IssueCode::LineUpMisses,
            fmt::format("{} to {}", launcher->name, target),
            launcher->name,
            outcome.miss == 0
                ? fmt::format(
                      "{} is cut off in {} while it still moves. Give it a longer lifetime to see where it ends.",
                      launcher->name, target)
                : fmt::format("{} misses {} by {} cm. Aim it again, or let Bounce find a bank shot.", launcher->name,
                              target, rounded(outcome.miss)),
            toVector(launcher->location),
            launcher->rotation.yaw,
            {toVector(launcher->location), outcome.end}};
        for (const auto &point : flight.path)
            finding.route.push_back({point.position});
        audit.findings.push_back(std::move(finding));
    }
}

void findLostMembers(const Scene &scene, Audit &audit)
{
    for (const SquadRun &run : spawnSquads(scene)) {
        for (const SquadWarning &warning : squadWarnings(scene, run))
            audit.findings.push_back(
                {warning.code,
                 fmt::format("{} at {}", scene.project.find(run.spawner)->name, scene.nameOf(warning.object)),
                 scene.nameOf(warning.object), warning.message, warning.members.front(), 0, warning.members});
    }
}

/// A game's files tell that it has a vault, but not how that probes.
bool hasOwnClimbRule(const Player &player)
{
    ClimbSettings usual;
    usual.vault.isEnabled = player.settings.vault.isEnabled;
    return player.origin == Player::Origin::Project || player.settings.vault != usual.vault
        || player.settings.reachedLedge != usual.reachedLedge;
}

/// A part that could not be read may be what closes the gap or leads out of the pit.
void doubtWhatIsNearUnreadParts(const Scene &scene, std::vector<AuditFinding> &findings)
{
    constexpr double nearby = 500;
    for (AuditFinding &finding : findings) {
        const auto isNear = [&](const UnresolvedPart *part) {
            return std::ranges::any_of(
                part->poses, [&](const Pose &pose) { return (pose.location - finding.position).norm() < nearby; });
        };
        if (const auto part = std::ranges::find_if(scene.level->unresolved, isNear);
            part != scene.level->unresolved.end()) {
            finding.title += " (doubtful)";
            finding.message += fmt::format(" {} is nearby and could not be read, so the game may not have this fault.",
                                           scene.nameOf((*part)->actor));
            finding.weight = std::numeric_limits<double>::lowest();
        }
    }
}

/// Titles that are alike get their positions.
void tellTitlesApart(std::vector<AuditFinding> &findings)
{
    std::map<std::pair<IssueCode, std::string>, int> counts;
    for (const AuditFinding &finding : findings)
        ++counts[{finding.code, finding.title}];
    for (AuditFinding &finding : findings) {
        if (counts[{finding.code, finding.title}] > 1)
            finding.title += ", at " + describePlace(finding.position);
    }
}

} // namespace

Result<Audit> auditLevel(const Scene &level, const Progress &progress, const Audit *earlier)
{
    const Player player = playerOf(level);
    const Scene scene = seenByPlayer(level, player);
    return findReach(scene, player, progress, earlier ? &earlier->reach : nullptr).map([&](Reach reach) {
        const Territory territory = territoryOf(reach, PlayArea(scene).isGiven());
        Audit audit{std::move(reach), territory.standings};
        std::array<std::vector<AuditFinding>, 3> kinds;
        tbb::parallel_invoke([&] { kinds[0] = findWaysOut(scene, audit.reach, territory); },
                             [&] { kinds[1] = findTraps(scene, audit.reach, territory); },
                             [&] {
                                 kinds[2] = hasOwnClimbRule(player) ? findClimbFaults(scene, audit.reach)
                                                                    : std::vector<AuditFinding>();
                             });
        for (const std::vector<AuditFinding> &found : kinds)
            audit.findings.insert(audit.findings.end(), found.begin(), found.end());
        doubtWhatIsNearUnreadParts(scene, audit.findings);
        if (!hasOwnClimbRule(player) && (player.settings.vault.isEnabled || player.settings.climbsWalls))
            audit.reach.notes.emplace_back(
                "The game has a vault or a climb whose rule is unknown, so Dryfire's stands in, and its faults are not "
                "listed. Type the game's distances into the player's moves to see them.");
        std::ranges::move(findStartsInSight(scene, player), std::back_inserter(audit.findings));
        findMissedLineUps(scene, audit);
        findLostMembers(scene, audit);
        std::ranges::stable_sort(audit.findings, {}, [](const AuditFinding &finding) {
            return std::pair(std::ranges::find(auditCodes(), finding.code) - auditCodes().begin(), -finding.weight);
        });
        tellTitlesApart(audit.findings);
        return audit;
    });
}

bool isSameAudit(const Scene &first, const Scene &second)
{
    const auto inputsOf = [](const Project &project) {
        std::vector<std::shared_ptr<const Asset>> inputs = project.assets();
        std::erase_if(inputs, [](const std::shared_ptr<const Asset> &asset) {
            using enum AssetKind;
            constexpr std::array used{Settings,   Shape,   Start,    Character, ClimbSettings, Launcher,
                                      Projectile, Spawner, UnitType, Surface,   Level,         Traversal};
            return std::ranges::count(used, asset->kind()) == 0;
        });
        return inputs;
    };
    return first.level == second.level && inputsOf(first.project) == inputsOf(second.project);
}

std::vector<AssetId> dismissalsOf(const Scene &scene, const std::vector<AuditFinding> &findings)
{
    // The place that stands for a finding may change with the level, so any part of its stretch will do. A note does
    // not reach as far as the floor beyond a wall.
    constexpr double reach = 80;
    std::vector<AssetId> notes(findings.size(), AssetId::None);
    for (const Note *note : scene.placed<Note>()) {
        std::pair<double, AssetId *> nearest{reach, nullptr};
        for (std::size_t index = 0; index < findings.size(); ++index) {
            if (note->dismissedCode != keyOf(findings[index].code))
                continue;
            for (const Vector &point : findings[index].stretch) {
                if (const double distance = (point - toVector(note->location)).norm(); distance < nearest.first)
                    nearest = {distance, &notes[index]};
            }
        }
        if (nearest.second)
            *nearest.second = note->id;
    }
    return notes;
}

Bounds playedBoundsOf(const Audit &audit)
{
    Bounds floor;
    for (std::size_t place = 0; place < audit.standings.size(); ++place) {
        if (audit.standings[place] != Standing::Beyond)
            floor.add(audit.reach.feetAt(Reach::Index(place)));
    }
    constexpr double headroom = 300;
    return {floor.low - Vector::Constant(50), floor.high + Vector(50, 50, headroom)};
}

std::string summaryOf(const Audit &audit)
{
    const Reach &reach = audit.reach;
    std::size_t played = 0;
    for (std::size_t place = 0; place < reach.places.size(); ++place)
        played += audit.isPlayed(Reach::Index(place)) ? 1 : 0;
    return fmt::format("About {:.0f} m² can be reached from {}, with {}.", reach.areaOf(played),
                       counted(std::ssize(reach.starts), "start"), counted(std::ssize(audit.findings), "finding"));
}

} // namespace dryfire

#include "core/analysis/audit/Audit.h"

#include "core/analysis/Wording.h"
#include "core/analysis/audit/FloorFindings.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/squad/SquadWarnings.h"
#include "core/model/AuditAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::vector<PlayerStart> auditStartsOf(const Scene &scene)
{
    std::vector<PlayerStart> starts = scene.starts();
    for (const AssetKind kind : {AssetKind::Character, AssetKind::Spawner}) {
        for (const Asset *marker : starts.empty() ? scene.placed(kind) : std::vector<const Asset *>())
            starts.push_back(
                {marker->name, toVector(placementOf(marker)->location) + Capsule().halfHeight * Vector::UnitZ()});
    }
    return starts;
}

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
        AuditFinding finding{IssueCode::LineUpMisses,
                             launcher->name,
                             fmt::format("{} misses {} by {} cm. Aim it again, or let Bounce find a bank shot.",
                                         launcher->name, scene.project.find(launcher->target)->name,
                                         rounded(outcome.miss)),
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
            audit.findings.push_back({warning.code, scene.nameOf(warning.object), warning.message,
                                      warning.members.front(), 0, warning.members});
    }
}

} // namespace

Result<Audit> auditLevel(const Scene &level, const Progress &progress, const Audit *earlier)
{
    const Player player = playerOf(level);
    const Scene scene = seenByPlayer(level, player);
    return findReach(scene, player, auditStartsOf(scene), progress, earlier ? &earlier->reach : nullptr)
        .map([&](Reach reach) {
            Audit audit{std::move(reach)};
            for (const auto find : {findWaysOut, findTraps, findClimbFaults, findMissedLineUps, findLostMembers})
                find(scene, audit);
            std::ranges::stable_sort(audit.findings, {}, [](const AuditFinding &finding) {
                return std::pair(std::ranges::find(auditCodes(), finding.code) - auditCodes().begin(),
                                 -std::ssize(finding.stretch));
            });
            return audit;
        });
}

bool isSameAudit(const Scene &first, const Scene &second)
{
    const auto inputsOf = [](const Project &project) {
        std::vector<std::shared_ptr<const Asset>> inputs = project.assets();
        std::erase_if(inputs, [](const std::shared_ptr<const Asset> &asset) {
            using enum AssetKind;
            constexpr std::array used{Settings, Shape,      Start,   Character, ClimbSettings,
                                      Launcher, Projectile, Spawner, UnitType,  Surface};
            return std::ranges::count(used, asset->kind()) == 0;
        });
        return inputs;
    };
    return first.level == second.level && inputsOf(first.project) == inputsOf(second.project);
}

AssetId dismissalOf(const Scene &scene, const AuditFinding &finding)
{
    // The place that stands for a stretch may change with the level, so any part of the stretch will do.
    constexpr double reach = 150;
    for (const Note *note : scene.placed<Note>()) {
        const auto isNear = [&](const Vector &point) { return (point - toVector(note->location)).norm() <= reach; };
        if (note->dismissedCode == keyOf(finding.code) && note->dismissedObject == finding.object
            && std::ranges::any_of(finding.stretch, isNear))
            return note->id;
    }
    return AssetId::None;
}

std::span<const IssueCode> auditCodes()
{
    using enum IssueCode;
    static constexpr std::array codes{LeavesPlayArea,    Trap,        SealedIn, CutOff,       LineUpMisses,
                                      CoverNotVaultable, PathBlocked, NoRoom,   SteepLanding, StartsInside};
    return codes;
}

std::string_view titleOfFinding(IssueCode code)
{
    constexpr std::array titles{"Way out",        "Trap",
                                "Sealed in",      "Cut off",
                                "Line-up misses", "Cover not vaultable",
                                "Vault blocked",  "No room to land",
                                "Steep landing",  "Vault starts inside"};
    return titles.at(std::size_t(std::ranges::find(auditCodes(), code) - auditCodes().begin()));
}

std::string_view wordOfMove(MoveKind move)
{
    return std::array{"walk", "drop", "jump", "vault", "climb", "fall"}[std::size_t(move)];
}

std::string summaryOf(const Audit &audit)
{
    const double area = double(audit.reach.places.size()) * std::pow(audit.reach.walker.stride() / 100, 2);
    return fmt::format("About {:.0f} m² can be reached from {}, with {}.", area,
                       counted(std::ptrdiff_t(audit.reach.startCount), "start"),
                       counted(std::ssize(audit.findings), "finding"));
}

} // namespace dryfire

#include "core/analysis/bounce/FlightWording.h"
#include "core/analysis/checks/Checks.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/level/Coverage.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/analysis/level/MeshFilter.h"
#include "core/analysis/level/MeshPose.h"
#include "core/analysis/squad/SquadWarnings.h"
#include "core/analysis/squad/SquadWording.h"
#include "core/model/UnknownNumbers.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

Issue missingSettings(const Asset &asset, std::string_view what)
{
    return {IssueCode::MissingReference, Severity::Error, asset.id,
            fmt::format("It has no {}, so the defaults stand in. Choose some under Details.", what)};
}

void checkLauncher(const Scene &scene, const Launcher &launcher, std::vector<Issue> &issues)
{
    if (launcher.projectile == AssetId::None)
        issues.push_back(missingSettings(launcher, "projectile settings"));
    if (const Asset *projectile = scene.project.find(launcher.projectile);
        projectile && isUnknown(*projectile, "speed"))
        issues.push_back({IssueCode::MissingReference, Severity::Warning, launcher.id,
                          fmt::format("The game sets the speed of {} as it fires it. {} Link or type it in Details.",
                                      projectile->name, describeStandIn(*projectile, "speed"))});
    const Launch launch = launchOf(scene, launcher);
    const ProjectileSettings settings = projectileOf(scene.project, launcher);
    if (const std::optional<Hit> hit =
            scene.world().sweepSphere(launch.from, launch.from, settings.radius, {Pawns::Block, launch.shooter});
        hit && hit->startsInside) {
        const Point freed = tidyLocation(launch.from + (hit->depth + 1) * hit->normal);
        issues.push_back({IssueCode::StartedInside, Severity::Error, launcher.id,
                          fmt::format("It starts {:.4g} cm inside {}.", hit->depth, scene.nameOf(hit->object)),
                          QuickFix{"Move it out", [freed, id = launcher.id](Project &project) {
                                       project.update<Launcher>(id,
                                                                [&](Launcher &changed) { changed.location = freed; });
                                   }}});
    } else if (const std::string corners = describeCorners(fly(scene.worldFor(launcher), settings, launch));
               !corners.empty()) {
        issues.push_back({IssueCode::CornerBounce, Severity::Warning, launcher.id, corners});
    }
}

void checkCharacter(const Scene &scene, const Character &character, std::vector<Issue> &issues)
{
    if (character.settings == AssetId::None)
        issues.push_back(missingSettings(character, "climb settings"));
    const ClimbReview review = reviewClimb(scene, character);
    for (const ClimbWarning &warning : review.warnings)
        issues.push_back(
            {codeOf(warning.code), Severity::Warning, character.id, describeWarning(scene, review, warning)});
}

void checkSpawner(const Scene &scene, const Spawner &spawner, const std::vector<SquadRun> &runs,
                  std::vector<Issue> &issues)
{
    if (std::ranges::count(spawner.groups, AssetId::None, &UnitGroup::unit) > 0)
        issues.push_back(missingSettings(spawner, "unit type for a group"));
    const SquadRun &run = *std::ranges::find(runs, spawner.id, &SquadRun::spawner);
    for (const SquadWarning &warning : squadWarnings(scene, run))
        issues.push_back({warning.code, Severity::Warning, spawner.id, warning.message,
                          QuickFix{"Use walkable rules", [id = spawner.id](Project &project) {
                                       project.update<Spawner>(
                                           id, [](Spawner &changed) { changed.search.rules = SquadRules::Walkable; });
                                   }}});
    if (run.placement.unplaced == 0)
        return;
    const SquadReview review = reviewSquads(scene, spawner, runs);
    issues.push_back({IssueCode::SquadLosesMembers, Severity::Warning, spawner.id, describeSquad(scene, review)});
    if (review.other.rules == SquadRules::Robust && review.other.placement.unplaced < review.run().placement.unplaced)
        issues.back().fix = {"Use robust rules", [id = spawner.id](Project &project) {
                                 project.update<Spawner>(
                                     id, [](Spawner &changed) { changed.search.rules = SquadRules::Robust; });
                             }};
}

void checkLevel(const Scene &scene, std::vector<Issue> &issues)
{
    if (!scene.level->unresolved.empty())
        issues.push_back({IssueCode::UnresolvedCollision, Severity::Warning, scene.level->id,
                          describeCoverage(coverageOf(*scene.level))
                              + " Results near what is missing may differ from the game's. The Map tab lists it."});
    const std::vector<SquadRun> runs = spawnSquads(scene);
    for (const AssetKind kind : {AssetKind::Launcher, AssetKind::Character, AssetKind::Spawner}) {
        for (const Asset *marker : scene.placed(kind)) {
            if (const Result<> channel = checkChannel(scene, *marker); !channel)
                issues.push_back({IssueCode::MissingReference, Severity::Error, marker->id, channel.error().message()});
            if (const auto *launcher = marker->as<Launcher>())
                checkLauncher(scene.seenBy(*marker), *launcher, issues);
            else if (const auto *character = marker->as<Character>())
                checkCharacter(scene.seenBy(*marker), *character, issues);
            else
                checkSpawner(scene, *marker->as<Spawner>(), runs, issues);
        }
    }
}

} // namespace

std::vector<Issue> checkProject(const Project &project, const LevelFiles &files)
{
    std::vector<Issue> issues = checkRecoil(project);
    for (const auto &asset : project.assets()) {
        if (const std::optional<LevelFile> file = fileOf(*asset); file && files.errorOf(*file))
            issues.push_back(
                {IssueCode::MissingReference, Severity::Error, asset->id, files.errorOf(*file)->message()});
        else if (const auto *mesh = asset->as<LevelMesh>(); mesh && files.has(*file)) {
            if (const Result<> extent = checkExtent(*mesh, *files.meshes.at(mesh->file)); !extent)
                issues.push_back({IssueCode::MissingReference, Severity::Error, mesh->id, extent.error().message()});
            for (const std::string &pattern : unmatchedPatterns(*files.meshes.at(mesh->file), mesh->leftOut))
                issues.push_back({IssueCode::MissingReference, Severity::Warning, mesh->id,
                                  fmt::format("Its file has no part or material \"{}\" to leave out.", pattern)});
        }
    }
    for (const AssetId level : levelsInUse(project)) {
        if (std::ranges::all_of(filesNeededBy(project, level), [&](const LevelFile &file) { return files.has(file); }))
            checkLevel(sceneOf(project, files, level), issues);
    }
    std::ranges::stable_sort(issues, {}, &Issue::severity);
    return issues;
}

} // namespace dryfire

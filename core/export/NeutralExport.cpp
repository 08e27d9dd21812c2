#include "core/analysis/level/Ground.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/export/ExportParts.h"
#include "core/formats/ResultJson.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AssetType.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

Json neutralData(const Project &project)
{
    Json saved = parseJson(QString::fromUtf8(formatProject(project, {})));
    Json data{{"format", "dryfire-data"}, {"version", 1}};
    for (const AssetKind kind :
         {AssetKind::Settings, AssetKind::Curve, AssetKind::Weapon, AssetKind::AimPunch, AssetKind::Sway,
          AssetKind::Projectile, AssetKind::ClimbSettings, AssetKind::UnitType, AssetKind::Spawner}) {
        const AssetType &type = assetType(kind);
        Json section = saved.value(type.key, Json::array());
        const auto strip = [&](Json &asset) {
            asset.erase("links");
            for (const Field &field : type.fields) {
                if (field.isEditorOnly)
                    asset.erase(std::string(field.key));
            }
        };
        if (section.is_object())
            strip(section);
        else
            std::ranges::for_each(section, strip);
        data[std::string(type.key)] = std::move(section);
    }
    return data;
}

/// The first map or colliding mesh of a level whose file is not at hand, or null.
const Asset *unreadAssetOf(const ExportJob &job, AssetId level)
{
    const LevelFiles &files = job.options.levelFiles;
    for (const Asset *asset : assetsWithFiles(job.project, level)) {
        const bool matters = !asset->as<LevelMesh>() || asset->as<LevelMesh>()->collides;
        if (matters && (!files.has(*fileOf(*asset)) || files.errorOf(*fileOf(*asset))))
            return asset;
    }
    return nullptr;
}

void addLevelResults(const Scene &scene, Json &expected)
{
    const Asset *owner = scene.project.find(scene.level->id);
    const Json level = owner ? Json(owner->name) : Json();
    for (const Launcher *launcher : scene.placed<Launcher>()) {
        const Launch launch = launchOf(scene, *launcher);
        const Asset *projectile = scene.project.find(launcher->projectile);
        Json entry{{"name", launcher->name},
                   {"projectile", projectile ? Json(projectile->name) : Json()},
                   {"from", vectorToJson(launch.from)},
                   {"velocity", vectorToJson(launch.velocity)},
                   {"lifetime", launch.lifetime},
                   {"fps", launch.frameRate},
                   {"gravity", launch.gravity},
                   {"level", level}};
        entry.update(
            flightToJson(scene, fly(scene.worldFor(*launcher), projectileOf(scene.project, *launcher), launch)));
        expected["launchers"].push_back(std::move(entry));
    }
    for (const Character *character : scene.placed<Character>()) {
        const Climber climber = climberOf(scene, *character);
        const Asset *settings = scene.project.find(character->settings);
        Json entry{{"name", character->name},
                   {"settings", settings ? Json(settings->name) : Json()},
                   {"forward", vectorToJson(climber.forward)},
                   {"up", vectorToJson(climber.up)},
                   {"velocity", vectorToJson(climber.velocity)},
                   {"level", level}};
        entry.update(climbToJson(scene.seenBy(*character), reviewClimb(scene, *character)));
        expected["characters"].push_back(std::move(entry));
    }
    for (const SquadRun &run : spawnSquads(scene)) {
        const Spawner &spawner = *scene.project.find<Spawner>(run.spawner);
        Json entry{{"name", spawner.name}, {"level", level}};
        entry.update(placementToJson(spawner, run.placement));
        expected["spawners"].push_back(std::move(entry));
    }
}

} // namespace

void exportNeutralJson(ExportJob &job)
{
    job.add("dryfire.json", formatJson(neutralData(job.project)), ExportFormat::NeutralJson);

    Json expected{{"format", "dryfire-expected"}, {"version", 1},
                  {"weapons", Json::array()},     {"launchers", Json::array()},
                  {"characters", Json::array()},  {"spawners", Json::array()}};
    for (const Weapon *weapon : job.project.all<Weapon>())
        expected["weapons"].push_back({{"name", weapon->name},
                                       {"shots",
                                        shotsToJson(fireWeapon(job.project, *weapon,
                                                               {.dueTimes = shotTimesOf(*weapon, weapon->magazine),
                                                                .layers = {.randomness = true}}))}});
    for (const AssetId level : levelsInUse(job.project)) {
        if (const Asset *missing = unreadAssetOf(job, level))
            job.plan.warnings.push_back(fmt::format("{}: Its file could not be read, so expected.json has no results "
                                                    "for the level. Locate it and export again.",
                                                    missing->name));
        else
            addLevelResults(sceneOf(job.project, job.options.levelFiles, level), expected);
    }
    job.add("expected.json", formatJson(expected), ExportFormat::ExpectedJson);
}

} // namespace dryfire

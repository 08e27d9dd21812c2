#include "core/analysis/bounce/Flight.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/spray/Spray.h"
#include "core/analysis/squad/SquadReview.h"
#include "core/export/CppLiterals.h"
#include "core/export/ExportParts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

constexpr std::string_view headerStart =
    R"(// A Dryfire project's data, for Dryfire's mechanics library. Generated: the next export overwrites it.
#pragma once

#include <core/mechanics/GameData.h>

namespace dryfire::exported {
)";

GameWeapon gameWeaponOf(const Project &project, const Weapon &weapon)
{
    return {.recoil = recoilDataOf(project, weapon),
            .sway = swayShakeOf(project, weapon.sway),
            .fireRate = weapon.fireRate,
            .magazine = weapon.magazine,
            .shotTimes = weapon.shotTimes,
            .seed = std::uint32_t(weapon.seed),
            .spread = spreadDataOf(project, weapon),
            .damage = damageDataOf(project, weapon),
            .aimingRecoil = weapon.aimingRecoil,
            .burstShots = weapon.burstShots,
            .burstPause = weapon.burstPause};
}

GameSpawner gameSpawnerOf(const Project &project, const Spawner &spawner)
{
    GameSpawner game{.location = spawner.location,
                     .squadId = spawner.squadId,
                     .settings = spawner.search,
                     .yaw = spawner.rotation.yaw};
    for (const UnitGroup &group : spawner.groups) {
        game.groups.push_back({unitOf(project, group).capsule, group.count});
        game.teams.push_back(group.team);
    }
    return game;
}

std::string headerOf(const Project &project, const std::vector<const CurveAsset *> &curves)
{
    CppLiterals literals;
    std::string text =
        fmt::format("{}\ninline constexpr Rotator inputScale = {};\ninline constexpr double gravity = {};\n",
                    headerStart, literals.of(inputScaleOf(project)), settingsOf(project).gravity);
    for (std::size_t index = 0; index < curves.size(); ++index) {
        literals.nameCurve(curves[index]->curve, fmt::format("curve{}", index));
        text += fmt::format("\ninline const VectorCurve curve{} = {};\n", index, literals.of(curves[index]->curve));
    }

    const auto addList = [&](std::string_view type, std::string_view name, const auto &assets, const auto &valueOf) {
        text += fmt::format("\ninline const NamedList<{}> {}{{\n", type, name);
        for (const auto *asset : assets)
            text += fmt::format("    {{{}, {}}},\n", CppLiterals::ofText(asset->name), literals.of(valueOf(*asset)));
        text += "};\n";
    };
    addList("const VectorCurve *", "curves", curves, [](const CurveAsset &asset) { return &asset.curve; });
    addList("GameWeapon", "weapons", project.all<Weapon>(),
            [&](const Weapon &weapon) { return gameWeaponOf(project, weapon); });
    addList("GameAimPunch", "aimPunches", project.all<AimPunch>(),
            [&](const AimPunch &hit) { return GameAimPunch{curveOf(project, hit.curve), hit.punch}; });
    addList("ControlShake", "sways", project.all<Sway>(),
            [&](const Sway &sway) { return swayShakeOf(project, sway.id); });
    addList("ProjectileSettings", "projectiles", project.all<Projectile>(),
            [](const ProjectileSettings &settings) { return settings; });
    addList("ClimbSettings", "climbSettings", project.all<ClimbSettingsAsset>(),
            [](const ClimbSettings &settings) { return settings; });
    addList("GameSpawner", "spawners", spawnOrder(project),
            [&](const Spawner &spawner) { return gameSpawnerOf(project, spawner); });
    return text + "\n} // namespace dryfire::exported\n";
}

} // namespace

void exportDataHeader(ExportJob &job)
{
    job.add("DryfireData.h", QByteArray::fromStdString(headerOf(job.project, job.curves())), ExportFormat::DataHeader);
}

} // namespace dryfire

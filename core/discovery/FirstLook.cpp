#include "core/discovery/FirstLook.h"

#include "core/analysis/level/Player.h"
#include "core/editing/Placing.h"
#include "core/files/Text.h"
#include "core/formats/level/LevelReader.h"
#include "core/formats/profile/Profile.h"
#include "core/model/AssetEdits.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"
#include "core/unreal/NameWords.h"

#include <QDirIterator>
#include <QFileInfo>

#include <cstring>

namespace dryfire {

namespace {

/// A World Partition map keeps its actors in files of their own, which count too.
qint64 sizeOfMap(const ScannedMap &map)
{
    qint64 size = QFileInfo(map.file).size();
    const qsizetype content = map.file.lastIndexOf("/Content/", -1, Qt::CaseInsensitive);
    if (content < 0)
        return size;
    const QString actors = QString(map.file)
                               .insert(content + qsizetype(std::strlen("/Content")), "/__ExternalActors__")
                               .section(u'.', 0, -2);
    for (QDirIterator files(actors, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        size += files.nextFileInfo().size();
    return size;
}

/// The most promising come first. A map that is named like a test or a menu comes last, even if the game starts on it.
std::vector<ScannedMap> candidateMapsOf(const ImportScan &scan)
{
    if (const auto named = std::ranges::find(scan.maps, true, &ScannedMap::isNamed); named != scan.maps.end())
        return {*named};
    const std::vector<std::string> startup =
        scan.findings.config ? scan.findings.config->startupMaps : std::vector<std::string>();
    const Profile profile = profileOfGame(scan.firstGame()).value_or(shippedProfile());
    const auto rankOf = [&](const ScannedMap &map) {
        const QFileInfo file(map.file);
        const auto rank = std::ranges::find_if(startup, [&](const std::string &package) {
            return equalIgnoringCase(assetNameOf(package), file.completeBaseName().toStdString());
        });
        const QString path = toQString(map.game.isEmpty() ? assetNameOf(map.file.toStdString())
                                                          : map.file.mid(map.game.size()).toStdString());
        const auto isUnplayed = [&](const QString &text) {
            return profile.has(Words::UnplayedMap, spokenName(text.toStdString()));
        };
        return std::tuple(isUnplayed(file.completeBaseName()), isUnplayed(path), rank - startup.begin(),
                          -sizeOfMap(map));
    };
    std::multimap<decltype(rankOf(ScannedMap())), ScannedMap> ranked;
    for (const ScannedMap &map : scan.maps)
        ranked.emplace(rankOf(map), map);
    std::vector<ScannedMap> maps;
    for (const auto &[rank, map] : ranked)
        maps.push_back(map);
    return maps;
}

struct MapWorth
{
    bool isPlayable = false;
    std::size_t bodies = 0;

    auto operator<=>(const MapWorth &) const = default;
};

MapWorth worthOf(const GameMap &map)
{
    constexpr std::size_t mostInAMenu = 8;
    MapWorth worth;
    bool hasStart = false;
    for (const MapLayer &layer : map.layers) {
        hasStart |= !layer.playerStarts.empty();
        for (const BodyGroup &group : layer.groups)
            worth.bodies += group.solids.size();
    }
    worth.isPlayable = hasStart && worth.bodies > mostInAMenu;
    return worth;
}

/// A map without a player start gets one over its middle, on whatever is there.
PlayerStart startIn(const Scene &scene)
{
    if (const std::vector<PlayerStart> starts = scene.level->playerStarts(); !starts.empty())
        return starts.front();
    const World world = scene.world();
    const Bounds bounds = world.bounds();
    std::vector<Vector> spots;
    for (const BodyGroup *group : scene.level->groups) {
        for (const Body &body : group->bodies->bodies())
            spots.push_back(Pose{body.location, body.axes}.apply(body.collider->bounds().centre()));
    }
    std::ranges::stable_sort(spots, {}, [&](const Vector &spot) { return (spot - bounds.centre()).head<2>().norm(); });
    for (const Vector &spot : spots) {
        const std::optional<Hit> top = world.traceLine({spot.x(), spot.y(), bounds.high.z() + 1}, spot, {});
        if (top && top->impactNormal.z() > 0.9)
            return {{}, top->location + Capsule().halfHeight * Vector::UnitZ()};
    }
    return {};
}

/// One that bounces shows the most, and one whose speed is known comes next.
AssetId projectileToShow(Project &project)
{
    const std::vector<const Projectile *> projectiles = project.all<Projectile>();
    const auto best = std::ranges::max_element(projectiles, {}, [](const Projectile *projectile) {
        return std::tuple(!projectile->links.empty(), projectile->shouldBounce,
                          projectile->initialSpeed > 0 && !isUnknown(*projectile, "speed"));
    });
    return best == projectiles.end() ? createAsset(project, AssetKind::Projectile) : (*best)->id;
}

} // namespace

LevelFiles readOpeningMap(const ImportScan &scan, const Progress &progress)
{
    constexpr std::size_t mostTried = 12;
    const std::vector<ScannedMap> candidates = candidateMapsOf(scan);
    LevelFiles best;
    MapWorth bestWorth;
    for (std::size_t index = 0; index < std::min(candidates.size(), mostTried) && !bestWorth.isPlayable; ++index) {
        LevelFiles read = readLevelFile({LevelFile::Kind::Map, candidates[index].file.toStdString()}, progress);
        const Result<std::shared_ptr<const GameMap>> &map = read.maps.begin()->second;
        if (const MapWorth worth = map ? worthOf(**map) : MapWorth(); best.maps.empty() || worth > bestWorth) {
            best = std::move(read);
            bestWorth = worth;
        }
    }
    return best;
}

AssetId stageOpeningMap(Project &project, const LevelFiles &opening)
{
    const std::vector<const LevelAsset *> levels = project.all<LevelAsset>();
    const auto found =
        std::ranges::find_if(levels, [&](const LevelAsset *level) { return opening.maps.contains(level->map); });
    if (found == levels.end())
        return AssetId::None;
    const AssetId level = (*found)->id;
    const std::shared_ptr<const Level> built = sceneOf(project, opening, level).level;
    if (levelsInUse(project).contains(level) || !built->map)
        return level;

    Launcher launcher;
    launcher.name = "Throw";
    launcher.projectile = projectileToShow(project);
    Character character;
    character.name = "Player";
    const Player player = playerOf({project, built});
    character.settings =
        player.settingsId == AssetId::None ? makePlayerEditable(project, level, player) : player.settingsId;
    const Scene scene{project, built};
    const PlayerStart start = startIn(scene);
    placeAtStart(scene, launcher, start);
    placeAtStart(scene, character, start);
    project.add(character);
    return project.add(launcher);
}

} // namespace dryfire

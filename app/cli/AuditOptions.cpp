#include "app/cli/AuditOptions.h"

#include "app/cli/Arguments.h"
#include "app/cli/AssetLookup.h"
#include "app/cli/ThreadsOption.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/files/Text.h"
#include "core/formats/level/LevelReader.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/AssetType.h"
#include "core/model/AuditAssets.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"
#include "core/sync/import/Import.h"
#include "core/unreal/GameFolder.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Without a name, it is the only level that has anything in it, or else the project's only level.
Result<AssetId> levelToAudit(const AuditOptions &options, const Project &project)
{
    const std::set<AssetId> used = levelsInUse(project);
    if (options.name.empty() && (used.size() == 1 || project.all<LevelAsset>().empty()))
        return used.empty() ? AssetId::None : *used.begin();
    return options.name == "main" && !project.findTyped(AssetKind::Level, options.name)
        ? AssetId::None
        : findByName(project, options.project, AssetKind::Level, options.name);
}

/// A bare map has no project to say who plays it, so its player is imported, or all of its game if no file names one.
void importPlayer(const std::string &file, Scene &scene)
{
    const GameMap *map = scene.level->map.get();
    const QString game = map ? GameFolder::around(toQString(file)) : QString();
    if (game.isEmpty())
        return;
    const QString input = map->playerBlueprint.empty() ? game : GameFolder(game).fileOf(map->playerBlueprint);
    if (const Result<ImportScan> scan = scanForImport({input}))
        importInto(scene.project, *scan);
    scene.project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
        settings.gravity = map->gameGravity.value_or(standardGravity);
    });
}

/// The settings of a mesh file must be known before the level is built, and those of the player can be given only
/// after.
bool isOfMeshFile(const std::string &assignment)
{
    return assetType(AssetKind::LevelMesh).field(lowerCase(assignment.substr(0, assignment.find('=')))) != nullptr;
}

std::vector<std::string> overridesOf(const AuditOptions &options, bool ofMeshFile)
{
    std::vector<std::string> chosen = options.overrides;
    std::erase_if(chosen, [&](const std::string &assignment) { return isOfMeshFile(assignment) != ofMeshFile; });
    return chosen;
}

Result<LoadedScene> openLevel(const AuditOptions &options)
{
    if (options.project.empty() == options.level.empty())
        return failure(
            {{}, {}, "One level is needed.", "Name either a project, or a map or a mesh file after --level."});
    if (!options.level.empty())
        return loadBareLevel(options.level, options.levelFile, overridesOf(options, true)).map([&](LoadedScene loaded) {
            importPlayer(options.level, loaded.scene);
            return loaded;
        });
    return loadProject(toQString(options.project)).and_then([&](const Project &project) {
        return levelToAudit(options, project).and_then([&](AssetId level) {
            LoadedScene loaded{{project}};
            return buildLevel(loaded, level).map([&] { return loaded; });
        });
    });
}

Result<> addMarkers(const AuditOptions &options, Scene &scene)
{
    for (int count = 0; const std::string &text : options.starts) {
        const Result<std::vector<double>> at = coordinatesOf(text, "--start", 3);
        if (!at)
            return failure(at.error());
        StartMarker start;
        start.name = fmt::format("Start {}", ++count);
        start.location = {(*at)[0], (*at)[1], (*at)[2]};
        start.level = scene.level->id;
        scene.project.add(start);
    }
    for (const std::string &text : options.playAreas) {
        const Result<std::vector<double>> corners = coordinatesOf(text, "--play-area", 6);
        if (!corners)
            return failure(corners.error());
        Bounds box;
        box.add(Vector(corners->data()));
        box.add(Vector(corners->data() + 3));
        Shape area = playAreaShape({box.centre().x(), box.centre().y(), box.low.z()}, toPoint(box.size()));
        area.level = scene.level->id;
        scene.project.add(area);
    }
    return {};
}

Result<> overridePlayer(const AuditOptions &options, Scene &scene)
{
    const std::vector<std::string> overrides = options.level.empty() ? options.overrides : overridesOf(options, false);
    if (overrides.empty())
        return {};
    const Player player = playerOf(scene);
    const AssetId settings = player.settingsId == AssetId::None
        ? makePlayerEditable(scene.project, scene.level->id, player)
        : player.settingsId;
    std::vector targets{settings, Project::settingsId};
    if (scene.level->id != AssetId::None)
        targets.insert(targets.begin() + 1, scene.level->id);
    return applyOverrides(scene.project, targets, overrides).map([&](const Project &changed) {
        scene.project = changed;
    });
}

} // namespace

void addAuditOptions(CLI::App &command, AuditOptions &options)
{
    addOption(command, "project", "PROJECT", options.project, "A .dryfire file");
    addOption(command, "name", "NAME", options.name, "One of its levels, or main, unless only one is in use");
    addOption(command, "--level", "FILE", options.level,
              "A .umap, or an OBJ, glTF, GLB or FBX file, in place of a project");
    addLevelFileOptions(command, options.levelFile);
    addListOption(command, "--start", "X,Y,Z", options.starts,
                  "Where a player's feet start, besides the level's own starts; may be repeated");
    addListOption(command, "--play-area", "X,Y,Z,X,Y,Z", options.playAreas,
                  "The lowest and the highest corner of a box to stay in; may be repeated");
    addSetOption(command, options.overrides);
    addThreadsOption(command, options.threads);
}

Result<LoadedScene> loadForAudit(const AuditOptions &options)
{
    return openLevel(options).and_then([&](LoadedScene loaded) {
        return addMarkers(options, loaded.scene)
            .and_then([&] { return overridePlayer(options, loaded.scene); })
            .map([&] { return loaded; });
    });
}

Result<Audit> runAuditOf(const AuditOptions &options, LoadedScene &loaded)
{
    const auto threadLimit = limitThreads(options.threads);
    Result<Audit> audit = auditLevel(loaded.scene);
    if (!audit)
        return failure({options.project + options.level,
                        {},
                        audit.error().problem,
                        audit.error().remedy + " The flag --start adds one for one run."});
    for (const std::string &note : audit->reach.notes)
        loaded.notes.push_back("warning: " + note);
    return audit;
}

Result<std::vector<double>> coordinatesOf(const std::string &text, const char *flag, std::size_t count)
{
    const std::vector<double> numbers = parseNumbers(text).value_or(std::vector<double>());
    if (numbers.size() == count
        && std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= limits::coordinate; }))
        return numbers;
    return failure({{},
                    fmt::format("{} {}", flag, text),
                    "These are not coordinates.",
                    fmt::format("Write {} numbers in centimetres, with commas between them.", count)});
}

Result<std::optional<Scene>> loadEarlierVersion(const LoadedScene &loaded, const std::string &file)
{
    const Scene &scene = loaded.scene;
    if (file.empty())
        return std::nullopt;
    return readOtherVersion(scene.project, scene.level->id, file).map([&](const LevelFiles &other) {
        LevelFiles files = readLevels(scene.project, {scene.level->id});
        files.update(other);
        return std::optional(sceneOf(scene.project, files, scene.level->id));
    });
}

} // namespace dryfire

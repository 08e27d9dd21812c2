#include "app/cli/SceneOptions.h"

#include "app/cli/Arguments.h"
#include "app/cli/AssetLookup.h"
#include "core/analysis/bounce/Flight.h"
#include "core/analysis/level/Coverage.h"
#include "core/analysis/level/MeshFilter.h"
#include "core/analysis/level/MeshPose.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/formats/level/LevelReader.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {

namespace {

/// Returns the level that the file is, or else the main level, into which a mesh goes.
AssetId addBareLevel(Project &project, const std::string &file)
{
    const std::string name = QFileInfo(toQString(file)).completeBaseName().toStdString();
    if (fileKindOf(toQString(file)) == FileKind::Map) {
        LevelAsset level;
        level.name = name;
        level.map = file;
        return project.add(level);
    }
    LevelMesh mesh;
    mesh.name = name;
    mesh.file = file;
    project.add(mesh);
    return AssetId::None;
}

bool isSet(const SceneOptions &options, const std::string &key)
{
    return std::ranges::any_of(
        options.overrides, [&](const std::string &assignment) { return lowerCase(assignment).starts_with(key + '='); });
}

Result<LoadedScene> openSubject(const SceneOptions &options, const std::vector<NeededFlag> &needed)
{
    if (options.project.empty() == options.level.empty())
        return failure(
            {{}, {}, "One level is needed.", "Name either a project, or a map or a mesh file after --level."});
    if (!options.project.empty()) {
        return loadProject(toQString(options.project)).and_then([&](const Project &project) {
            return findByName(project, options.project, options.subjectKind, options.subject).map([&](AssetId id) {
                return LoadedScene{{project}, id};
            });
        });
    }
    if (!options.subject.empty())
        return failure(
            {options.level, {}, "A bare level has nothing placed in it.", "Leave out the name, or use a project."});
    if (const auto missing = std::ranges::find(needed, false, &NeededFlag::isGiven); missing != needed.end())
        return failure({{}, missing->name, "It is needed with --level.", "Add it; --help shows its form."});
    LoadedScene loaded;
    Project &project = loaded.scene.project;
    const AssetId level = addBareLevel(project, options.level);
    loaded.subject = createAsset(project, options.subjectKind);
    project.updateAsset(loaded.subject, [&](Asset &subject) { placementOf(&subject)->level = level; });
    return loaded;
}

/// `--set speed` and `--set lifetime` reach the launcher, whose values then have to count.
void letLauncherOverride(const SceneOptions &options, LoadedScene &loaded)
{
    const bool setsLaunch = isSet(options, "speed") || isSet(options, "lifetime");
    Project &project = loaded.scene.project;
    const auto *saved = project.find<Launcher>(loaded.subject);
    if (!setsLaunch || !saved || saved->overridesProjectile)
        return;
    const ProjectileSettings projectile = projectileOf(project, *saved);
    project.update<Launcher>(loaded.subject, [&](Launcher &launcher) {
        launcher.speed = projectile.initialSpeed > 0 ? projectile.initialSpeed : launcher.speed;
        launcher.lifetime = projectile.lifeSpan > 0 ? projectile.lifeSpan : launcher.lifetime;
        launcher.overridesProjectile = true;
    });
}

Result<> overrideSettings(const SceneOptions &options, LoadedScene &loaded)
{
    Project &project = loaded.scene.project;
    std::vector<AssetId> targets{loaded.subject};
    for (const AssetId id : referencesOf(*project.find(loaded.subject))) {
        if (!levelOf(*project.find(id)))
            targets.push_back(id);
    }
    letLauncherOverride(options, loaded);
    const Project before = project;
    for (const Asset *asset : assetsWithFiles(before, *levelOf(*before.find(loaded.subject)))) {
        targets.push_back(asset->id);
        if (const Result<> applied = applyLevelFileOptions(options.levelFile, project, asset->id); !applied)
            return applied;
    }
    targets.push_back(Project::settingsId);
    return applyOverrides(project, targets, options.overrides).map([&](const Project &changed) { project = changed; });
}

/// A bare map has no project to say what its game's gravity is.
void takeGameGravity(const SceneOptions &options, Scene &scene)
{
    const std::optional<double> gravity = scene.level->map ? scene.level->map->gameGravity : std::nullopt;
    if (gravity && options.project.empty() && !isSet(options, "gravity"))
        scene.project.update<ProjectSettings>(Project::settingsId,
                                              [&](ProjectSettings &settings) { settings.gravity = *gravity; });
}

} // namespace

Result<> buildLevel(LoadedScene &loaded, AssetId level)
{
    Project &project = loaded.scene.project;
    const LevelFiles files = readLevels(project, {level});
    for (const Asset *asset : assetsWithFiles(project, level)) {
        const auto *mesh = asset->as<LevelMesh>();
        if (mesh && !mesh->collides)
            continue;
        if (const Error *error = files.errorOf(*fileOf(*asset)))
            return failure(*error);
        if (const Result<> extent = mesh ? checkExtent(*mesh, *files.meshes.at(mesh->file)) : Result<>(); !extent)
            return extent;
        if (const std::string assumption = mesh ? assumptionAbout(*mesh, *files.meshes.at(mesh->file)) : "";
            !assumption.empty())
            loaded.notes.push_back(
                fmt::format("note: {}: {} --level-units and --level-up say otherwise.", mesh->file, assumption));
        for (const std::string &pattern :
             mesh ? unmatchedPatterns(*files.meshes.at(mesh->file), mesh->leftOut) : std::vector<std::string>())
            loaded.notes.push_back(
                fmt::format("warning: {}: It has no part or material \"{}\" to leave out.", mesh->file, pattern));
    }
    loaded.scene.level = LevelBuilder().build(project, files, level);
    if (const Coverage coverage = coverageOf(*loaded.scene.level); !coverage.isWhole())
        loaded.notes.push_back(fmt::format("warning: {}: {} \"dryfire-cli map\" lists what is missing.",
                                           project.find<LevelAsset>(level)->map, describeCoverage(coverage)));
    return {};
}

void addLevelFileOptions(CLI::App &command, LevelFileOptions &options)
{
    addOption(command, "--level-units", "m|cm|NUMBER", options.units,
              "The level file's unit; a number is in centimetres");
    addOption(command, "--level-up", "y|z", options.up, "The level file's up axis");
}

Result<> applyLevelFileOptions(const LevelFileOptions &options, Project &project, AssetId mesh)
{
    const std::string units = lowerCase(options.units);
    const std::string up = lowerCase(options.up);
    const std::optional<double> length = parseNumber(toQString(units));
    if (const std::string question = askAboutComma(toQString(units)); !question.empty())
        return failure({{}, "--level-units", fmt::format("\"{}\" is ambiguous.", units), question});
    if (!units.empty() && units != "m" && units != "cm"
        && (!length || !assetType(AssetKind::LevelMesh).field("cm_per_unit")->validate(*length)))
        return failure({{},
                        "--level-units",
                        fmt::format("\"{}\" is not a unit.", options.units),
                        "Use m, cm, or the centimetres in one unit."});
    if (!up.empty() && up != "y" && up != "z")
        return failure({{}, "--level-up", fmt::format("\"{}\" is not an up axis.", options.up), "Use y or z."});
    project.update<LevelMesh>(mesh, [&](LevelMesh &changed) {
        if (!units.empty())
            changed.units = length ? LevelUnits::Custom : units == "m" ? LevelUnits::Metres : LevelUnits::Centimetres;
        changed.centimetresPerUnit = length.value_or(changed.centimetresPerUnit);
        if (!up.empty())
            changed.up = up == "y" ? UpAxis::Y : UpAxis::Z;
    });
    return {};
}

void addSceneOptions(CLI::App &command, SceneOptions &options)
{
    const std::string kind = lowerCase(assetType(options.subjectKind).label);
    addOption(command, "project", "PROJECT", options.project, "A .dryfire file");
    addOption(command, "name,--" + kind, "NAME", options.subject,
              fmt::format("A {} in the project, unless it has only one", kind));
    addOption(command, "--level", "FILE", options.level,
              "A .umap, or an OBJ, glTF, GLB or FBX file, in place of a project");
    addLevelFileOptions(command, options.levelFile);
    addSetOption(command, options.overrides);
}

Result<LoadedScene> loadScene(const SceneOptions &options, const std::vector<NeededFlag> &needed)
{
    return openSubject(options, needed).and_then([&](LoadedScene loaded) {
        const auto subject = [&]() -> const Asset & { return *loaded.scene.project.find(loaded.subject); };
        return overrideSettings(options, loaded)
            .and_then([&] { return buildLevel(loaded, *levelOf(subject())); })
            .and_then([&] { return checkChannel(loaded.scene, subject()); })
            .map([&] {
                takeGameGravity(options, loaded.scene);
                loaded.scene = loaded.scene.seenBy(subject());
                return loaded;
            });
    });
}

Result<LoadedScene> loadBareLevel(const std::string &file, const LevelFileOptions &options,
                                  const std::vector<std::string> &overrides)
{
    Project project;
    const AssetId level = addBareLevel(project, file);
    const AssetId asset = project.assets().back()->id;
    return applyLevelFileOptions(options, project, asset)
        .and_then([&] { return applyOverrides(project, {asset}, overrides); })
        .and_then([&](const Project &changed) {
            LoadedScene loaded{{changed}};
            return buildLevel(loaded, level).map([&] { return loaded; });
        });
}

Result<Vector> vectorArgument(const std::vector<double> &numbers, const char *flag, double limit)
{
    const Vector vector(numbers[0], numbers[1], numbers[2]);
    if (vector.cwiseAbs().maxCoeff() > limit)
        return failure({{}, flag, "A number is too large.", fmt::format("Keep each within {} of 0.", limit)});
    return vector;
}

} // namespace dryfire

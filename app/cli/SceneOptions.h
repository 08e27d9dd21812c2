#pragma once

#include "app/cli/Command.h"
#include "core/analysis/level/Level.h"
#include "core/formats/ResultJson.h"

namespace dryfire {

/// These flags override what a level file says about itself.
struct LevelFileOptions
{
    std::string units;
    std::string up;
};

void addLevelFileOptions(CLI::App &command, LevelFileOptions &options);
Result<> applyLevelFileOptions(const LevelFileOptions &options, Project &project, AssetId mesh);

/// What bounce, climb and squad share: a project with something placed in it, or else a bare level file.
struct SceneOptions
{
    AssetKind subjectKind;
    std::string project = {};
    std::string subject = {};
    std::string level = {};
    LevelFileOptions levelFile = {};
    std::vector<std::string> overrides = {};
};

void addSceneOptions(CLI::App &command, SceneOptions &options);

struct LoadedScene
{
    Scene scene;
    /// The asset that the command is about. With a bare level file, it is a new asset with default settings.
    AssetId subject = AssetId::None;
    std::vector<std::string> notes;
};

struct NeededFlag
{
    const char *name;
    bool isGiven;
};

/// A bare level file needs the flags that a placed asset would stand in for.
Result<LoadedScene> loadScene(const SceneOptions &options, const std::vector<NeededFlag> &needed);

/// A map or a mesh file with nothing placed in it.
Result<LoadedScene> loadBareLevel(const std::string &file, const LevelFileOptions &options,
                                  const std::vector<std::string> &overrides);
/// Reads the files of one of the project's levels, and builds it.
Result<> buildLevel(LoadedScene &loaded, AssetId level);

/// Three numbers, each within the limit.
Result<Vector> vectorArgument(const std::vector<double> &numbers, const char *flag, double limit);

} // namespace dryfire

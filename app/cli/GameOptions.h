#pragma once

#include "app/cli/Arguments.h"
#include "core/formats/project/ProjectFile.h"
#include "core/sync/bindings/LinkedGame.h"

#include <set>

namespace dryfire {

/// What status, apply and restore share.
struct GameOptions
{
    std::string project;
    std::string game;
};

void addGameOption(CLI::App &command, std::string &game);
void addGameOptions(CLI::App &command, GameOptions &options);

struct ProjectAndGame
{
    OpenedProject opened;
    LinkedGame game;
};

/// Fails for a project that has nothing to be compared with.
Result<ProjectAndGame> openWithGame(const GameOptions &options);

/// Finds the curves, weapons and aim punches that have these names, in the project or only in the game.
Result<std::set<AssetName>> findLinkedAssets(const Project &project, const LinkedGame &game, const std::string &flag,
                                             const std::vector<std::string> &names);

} // namespace dryfire

#include "app/cli/GameOptions.h"

#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/sync/Migrations.h"
#include "core/sync/bindings/Compare.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

void addGameOption(CLI::App &command, std::string &game)
{
    addOption(command, "--game", "FOLDER", game, "Another copy of the game: its folder, or its Content");
}

void addGameOptions(CLI::App &command, GameOptions &options)
{
    addOption(command, "project", "PROJECT", options.project, "A .dryfire file", Presence::Required);
    addGameOption(command, options.game);
}

Result<ProjectAndGame> openWithGame(const GameOptions &options)
{
    const QString copy = toQString(options.game);
    return openLinkedProject(toQString(options.project), copy)
        .and_then([&](OpenedProject opened) -> Result<ProjectAndGame> {
            if (copy.isEmpty() && !isLinked(opened.project))
                return failure({options.project,
                                {},
                                "The project is not linked to a game.",
                                "Import the game into it, or name the game's folder with --game."});
            const Result<LinkedGame> game =
                copy.isEmpty() ? LinkedGame::of(opened.project) : LinkedGame::ofCopy(opened.project, copy);
            return game.map([&](const LinkedGame &found) { return ProjectAndGame{opened, found}; });
        });
}

Result<std::set<AssetName>> findLinkedAssets(const Project &project, const LinkedGame &game, const std::string &flag,
                                             const std::vector<std::string> &names)
{
    std::set<AssetName> known;
    for (const auto &binding : names.empty() ? Bindings() : compareWithGame(project, game)) {
        known.insert(binding->asset);
        known.insert(binding->sharers.begin(), binding->sharers.end());
    }
    for (const CurveAsset *curve : project.all<CurveAsset>())
        known.insert({AssetKind::Curve, curve->name});
    std::set<AssetName> found;
    for (const std::string &name : names) {
        const bool isExact = std::ranges::count(known, name, &AssetName::name) > 0;
        const auto matches = [&](const AssetName &asset) {
            return isExact ? asset.name == name : equalIgnoringCase(asset.name, name);
        };
        if (std::ranges::none_of(known, matches))
            return failure({{},
                            flag,
                            fmt::format("There is no weapon, aim punch, curve or linked asset named \"{}\".", name),
                            "Run status for the names of what differs."});
        std::ranges::copy_if(known, std::inserter(found, found.end()), matches);
    }
    return found;
}

} // namespace dryfire

#include "core/sync/GameStatus.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"

#include <fmt/format.h>

#include <filesystem>

namespace dryfire::bench {

namespace {

void addBlueprints(const QString &game, int count)
{
    for (int index = 0; index < count; ++index)
        test::grenadeBlueprint(float(1000 + index), fmt::format("/Game/Weapons/{}/BP_Grenade{}", index / 50, index))
            .writeInto(game);
}

double secondsToImportBlueprints(int count)
{
    const QTemporaryDir folder;
    const QString uproject = test::writeUnrealProject(folder.path());
    addBlueprints(folder.path(), count);
    return bestSeconds([&] { test::importedFrom(uproject); });
}

} // namespace

Measurements measureImports()
{
    return {{"import_tenfold_blueprints", "times as long to import 5,000 linked Blueprints as 500",
             secondsToImportBlueprints(5000) / secondsToImportBlueprints(500)}};
}

Measurements measureLargeGame()
{
    constexpr int packages = 200'000;
    test::LinkedProject game;
    addBlueprints(game.root, 1000);
    for (int index = 1000; index < packages; ++index) {
        test::PackageDraft art(fmt::format("/Game/Art/{}/M_{}", index / 50, index));
        std::vector<test::ObjectRef> textures;
        for (int texture = 1; texture <= 6; ++texture)
            textures.push_back(art.importAsset(fmt::format("/Game/Art/{}/M_{}", index / 50, index - texture)));
        art.addAsset("Material", {test::tags::objects("Textures", textures)});
        art.writeInto(game.root);
    }
    // Folders that have only just changed would be looked through again each time.
    for (const auto &entry : std::filesystem::directory_iterator((game.root + "/Content/Art").toStdU16String()))
        std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));

    Measurements all{{"large_import_s", "s to import a game of 200,000 packages",
                      secondsOf([&] { game.project = test::importedFrom(game.uproject); })}};
    test::setKey(game.project, "CV_Test", 1, 3);
    Referrers referrers;
    const auto compare = [&](Referrers::Search search) {
        return secondsOf([&] { statusOf(game.project, LinkedGame::of(game.project).value(), referrers, search); });
    };
    all.push_back({"large_first_status_s", "s to find what first differs, and who shares it",
                   compare(Referrers::Search::EveryFile)});
    test::setKeyInGame(game.file("Curves/Kick_1"), 1, -5);
    const double before = resetPeakMegabytes();
    all.push_back(
        {"large_change_s", "s to do so again after one file has changed", compare(Referrers::Search::ChangedFolders)});
    all.push_back({"large_change_mb", "MB more at the peak of that", peakMegabytes() - before});
    all.push_back({"large_change_process_mb", "MB in the whole process then", peakMegabytes()});
    return all;
}

} // namespace dryfire::bench

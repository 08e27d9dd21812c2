#include "core/files/text/JsonNode.h"
#include "core/model/AssetEdits.h"
#include "core/sync/GameStatus.h"
#include "core/sync/Migrations.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire {

class GameLinkTest : public QObject
{
    Q_OBJECT

    static float keyOf(const Project &project, const std::string &curve, std::size_t key)
    {
        return project.findNamed<CurveAsset>(curve)->curve.channels[0].keys.at(key).value;
    }

    /// Saves the project as format 1 had it, without a link.
    static void saveAsFormat1(const test::LinkedProject &game)
    {
        Json json = Json::parse(formatProject(game.project, game.path).toStdString());
        json["version"] = 1;
        json.erase("link");
        json["settings"].erase("game_folder");
        for (const char *kind : {"weapons", "aim_punches"}) {
            for (Json &row : json[kind]) {
                row.erase("data_asset");
                row.erase("as_imported");
            }
        }
        test::writeBytes(game.path, formatJson(json));
    }

private slots:
    void importingAnUnchangedGameKeepsEveryEdit()
    {
        test::LinkedProject game;
        QCOMPARE(game.status(), QStringList());
        test::setKey(game.project, "CV_Test", 1, 3);
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        deleteAsset(game.project, game.weapon("Weapon.Pistol").id);
        const Project edited = game.project;
        const ImportReport report = game.import();
        QVERIFY(game.project == edited);
        QCOMPARE(report.conflicts.size(), 0U);
        QCOMPARE(game.status(), QStringList({"ours CV_Test", "ours Weapon.Pistol", "ours Weapon.Rifle"}));
    }

    void theirsArrivesAndOnlyTheConflictIsAsked()
    {
        for (const Take answer : {Take::Ours, Take::Theirs}) {
            test::LinkedProject game;
            test::setKey(game.project, "CV_Test", 1, 3);
            test::setKeyInGame(game.file("Curves/CV_Test"), 1, 4);
            test::setKeyInGame(game.file("Curves/Kick_1"), 1, -5);
            QCOMPARE(game.status(), QStringList({"both CV_Test", "theirs Kick_1"}));

            const ImportReport report = game.import();
            QCOMPARE(report.conflicts.size(), 1U);
            QCOMPARE(report.conflicts[0].asset.name, "CV_Test");
            QCOMPARE(keyOf(game.project, "CV_Test", 1), 3.0F);
            QCOMPARE(keyOf(game.project, "Kick_1", 1), -5.0F);
            QCOMPARE(game.status(), QStringList{"both CV_Test"});

            QCOMPARE(game.import({answer}).conflicts.size(), 0U);
            QCOMPARE(keyOf(game.project, "CV_Test", 1), answer == Take::Ours ? 3.0F : 4.0F);
            QCOMPARE(game.status(), answer == Take::Ours ? QStringList{"ours CV_Test"} : QStringList());
        }
    }

    void aRowMergesFieldByField()
    {
        test::LinkedProject game;
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        test::setFieldInGame(game.file("DA_Recoil"), "Weapon.Rifle", "reset_time", 0.75);
        QCOMPARE(game.import().conflicts.size(), 0U);
        QVERIFY(game.weapon().recoil == (RecoilSettings{0.5, 0.75, 0, 2}));

        test::setFieldInGame(game.file("DA_Recoil"), "Weapon.Rifle", "loop_start", 2.0);
        QCOMPARE(game.import().conflicts.size(), 1U);
        QCOMPARE(game.weapon().recoil.loopStart, 0);
    }

    void revertingTakesTheGamesVersion()
    {
        test::LinkedProject game;
        const Project imported = game.project;
        test::setKey(game.project, "CV_Test", 1, 3);
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        pullFromGame(game.project, LinkedGame::of(game.project).value(),
                     {Take::FreshImport, std::set<AssetName>{{AssetKind::Curve, "CV_Test"}}});
        QCOMPARE(game.status(), QStringList{"ours Weapon.Rifle"});
        pullFromGame(game.project, LinkedGame::of(game.project).value(),
                     {Take::FreshImport, std::set<AssetName>{{AssetKind::Weapon, "Weapon.Rifle"}}});
        QVERIFY(game.project == imported);
    }

    void eachWeaponGoesBackToItsOwnDataAsset()
    {
        test::LinkedProject game;
        test::UassetBuilder builder({}, "/Game/DA_Bots");
        const QByteArray row =
            builder.curveReference("PatternSequence", "/Game/Curves/CV_Test") + builder.intProperty("LoopEndOffset", 1);
        test::writeBytes(game.file("DA_Bots"), builder.dataAsset({{"Weapon.Rifle", row}}));
        game.import();
        QCOMPARE(game.project.all<Weapon>().size(), 3U);
        const QByteArray players = test::readBytes(game.file("DA_Recoil"));
        for (const Weapon *weapon : game.project.all<Weapon>()) {
            if (weapon->location.dataAsset == "/Game/DA_Bots")
                game.project.update<Weapon>(weapon->id, [](Weapon &bot) { bot.recoil.loopEnd = 3; });
        }
        VERIFY_OK(game.apply());
        QCOMPARE(test::readBytes(game.file("DA_Recoil")), players);
        const GameFile bots = readGameFile(game.file("DA_Bots")).value();
        QCOMPARE(bots.rows.size(), 1U);
        QVERIFY(agree(bots.findRow("Weapon.Rifle")->values.at("loop_end"), 3.0));
    }

    void aPluginsAssetsHaveThePluginsPath()
    {
        test::LinkedProject game;
        test::writeBytes(game.root + "/Plugins/Features/Folder/Guns.uplugin", "{}");
        const QString file =
            test::writeBytes(game.root + "/Plugins/Features/Folder/Content/Soft.uasset",
                             test::UassetBuilder({-7, 522, 0}, "Soft").curveVector(test::triangleKick()));
        game.import();
        QCOMPARE(game.project.findNamed<CurveAsset>("Soft")->gamePath, "/Guns/Soft");
        test::setKey(game.project, "Soft", 1, -3);
        game.editRifle([&](Weapon &rifle) { rifle.kick = game.project.findNamed<CurveAsset>("Soft")->id; });
        VERIFY_OK(game.apply());
        QCOMPARE(readGameFile(file)->curve->curve.channels[0].keys[1].value, -3.0F);
        QVERIFY(agree(readGameFile(game.file("DA_Recoil"))->rows[0].values.at("kick"), GameValue("/Guns/Soft")));
    }

    void aDeletedFileIsMissingAndStaysDeletedUntilAskedFor()
    {
        test::LinkedProject game;
        QVERIFY(QFile::remove(game.file("Curves/Kick_1")));
        QCOMPARE(game.status(), QStringList{"missing Kick_1"});
        QCOMPARE(game.apply()->files.size(), 0U);
        VERIFY_OK(game.apply({.confirmed = {{AssetKind::Curve, "Kick_1"}}}));
        QVERIFY(readGameFile(game.file("Curves/Kick_1"))->curve->curve == test::triangleKick());
    }

    void format1GainsItsLinkOnFirstUse()
    {
        test::LinkedProject game;
        test::setKey(game.project, "CV_Test", 1, 3);
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        saveAsFormat1(game);
        game.project = openLinkedProject(game.path).value().project;
        // A curve's fingerprint tells that the game's is unchanged. Nothing tells that of a row, however old its file.
        QCOMPARE(game.status(), QStringList({"both Weapon.Rifle", "ours CV_Test"}));
        QCOMPARE(game.apply()->files.size(), 0U);
        saveAsFormat1(game);

        test::setKeyInGame(game.file("Curves/CV_Test"), 1, 4);
        game.project = openLinkedProject(game.path).value().project;
        QVERIFY(game.status().contains("both CV_Test"));
    }

    void aProjectAndItsGameMoveTogether()
    {
        test::LinkedProject game;
        test::setKey(game.project, "CV_Test", 1, 3);
        VERIFY_OK(saveProject(game.project, {game.path}));
        const QTemporaryDir elsewhere;
        test::writeFolder(elsewhere.path(), test::readFolder(game.folder.path()));
        const Project moved = loadProject(elsewhere.filePath("Tuning.dryfire")).value();
        QCOMPARE(planApply(moved, LinkedGame::of(moved).value()).files.at(0).path,
                 elsewhere.filePath("Game/Content/Curves/CV_Test.uasset"));
        QVERIFY(QDir(game.root).removeRecursively());
        VERIFY_CONTAINS(test::messageOf(LinkedGame::of(game.project)), game.root);
    }
};

REGISTER_TEST(GameLinkTest)

} // namespace dryfire

#include "GameLinkTest.moc"

#include "core/files/text/Json.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class MapCommandsTest : public QObject
{
    Q_OBJECT

    static Json run(const QStringList &arguments)
    {
        const test::ProgramRun done = test::runProgram("dryfire-cli", arguments + QStringList{"--json"});
        [&] { QVERIFY2(done.exitCode == 0, qPrintable(done.errors)); }();
        return Json::parse(done.output.toStdString(), nullptr, false);
    }

    static QString refusalOf(const QStringList &arguments)
    {
        const test::ProgramRun done = test::runProgram("dryfire-cli", arguments);
        return done.exitCode == 2 ? done.errors : QString();
    }

    test::LinkedProject m_game;
    QString m_arena = m_game.root + "/Content/Maps/Arena.umap";

private slots:
    void initTestCase() { test::addShooterAssets(m_game.root); }

    void mapAndTrace()
    {
        const Json map = run({"map", m_arena});
        QCOMPARE(map["bounds"].dump(), R"({"min":[-2000.0,-2000.0,-100.0],"max":[2000.0,2000.0,600.0]})");
        QCOMPARE(map["player_starts"].at(0)["location"].dump(), "[0.0,0.0,92.0]");
        QVERIFY(map["unresolved"].empty());
        const Json hits = run({"trace", "--level", m_arena, "--from", "-100,0,50", "--to", "900,0,50", "--from",
                               "0,0,50", "--to", "-50,0,900"})["hits"];
        VERIFY_NEAR(hits.at(0)["distance"].get<double>(), 700, 1e-3);
        QCOMPARE(hits.at(0)["normal"].dump() + hits.at(0)["object"].dump() + hits.at(1).dump(),
                 R"([-1.0,0.0,0.0]"Wall"null)");
        VERIFY_CONTAINS(
            refusalOf({"trace", "--level", m_arena, "--from", "0,0,0", "--to", "1,1,1", "--channel", "Ghost"}),
            "Visibility");
        VERIFY_CONTAINS(
            refusalOf(
                {"map", test::writeBytes(m_game.folder.filePath("Cut.umap"), test::readBytes(m_arena).left(900))}),
            "Cut.umap");
    }

    void aBareMapHasItsGamesGravity()
    {
        test::writeBytes(m_game.root + "/Config/DefaultEngine.ini",
                         "[/Script/Engine.PhysicsSettings]\nDefaultGravityZ=-200\n");
        const Json flight = run({"bounce", "--level", m_arena, "--from", "0,0,405", "--velocity", "0,0,0", "--time",
                                 "3", "--set", "bounces=false"});
        VERIFY_NEAR(flight["end"]["time"].get<double>(), 2, 1e-3);
        QCOMPARE(flight["end"]["reason"].dump() + flight["hits"].at(0)["object"].dump(), R"("impact""Floor")");
    }

    void aMeshFilesPartsHaveTheirOwnNames()
    {
        const QString file = test::writeBytes(
            m_game.folder.filePath("yard.obj"),
            "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nv 1 1 0\nv 0 1 1\no Ground\nf 1 2 3\no Roof\nf 4 5 6\n");
        const Json hits = run({"trace", "--level", file, "--from", "10,10,50", "--to", "10,10,-50", "--from",
                               "10,10,50", "--to", "10,10,150"})["hits"];
        QCOMPARE(hits.at(0)["object"].dump() + hits.at(1)["object"].dump(), R"("Ground""Roof")");
    }

    void numbersAreListedLinkedAndExported()
    {
        run({"import", m_game.uproject, "-o", m_game.path});
        const Json numbers = run({"numbers", m_game.uproject, "--find", "guns pistol interval"})["numbers"];
        QCOMPARE(numbers.size(), 1U);
        QCOMPARE(numbers.at(0)["value"].get<double>(), 0.25);
        const QStringList link{"link",      m_game.path, "--asset",   "Weapon.Rifle",
                               "--setting", "fire_rate", "--package", "/Game/Weapons/DT_Guns",
                               "--part",    "Rifle",     "--property"};
        VERIFY_CONTAINS(refusalOf(link + QStringList{"Nothing"}), "stores no number");
        run(link + QStringList{"ShotInterval", "--over", "60", "--all"});
        QCOMPARE(run({"recoil", m_game.path, "--weapon", "Weapon.Pistol"})["shots"].at(1)["time"].get<double>(), 0.25);

        run({"export", m_game.path, "-o", m_game.folder.filePath("Export")});
        VERIFY_CONTAINS(test::readBytes(m_game.folder.filePath("Export/DryfireData.h")),
                        ".shouldBounce = true, .initialSpeed = 1500, .lifeSpan = 3");
    }
};

REGISTER_TEST(MapCommandsTest)

} // namespace dryfire

#include "MapCommandsTest.moc"

#include "core/formats/project/ProjectFile.h"

#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/AuditAssets.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>

namespace dryfire {

class ProjectFileTest : public QObject
{
    Q_OBJECT

private slots:
    void savingAndOpeningLosesNothing()
    {
        const QTemporaryDir folder;
        std::mt19937 random(6);
        Project project = test::weaponProject();
        for (const AssetType &type : assetTypes())
            createAsset(project, type.kind);
        CurveAsset awkward;
        awkward.name = "반동 \"x\" <b>\\\n";
        awkward.curve = test::randomCurve(random);
        project.add(awkward);
        const QString path = folder.filePath("계획.dryfire");
        VERIFY_OK(saveProject(project, {path}));
        const Result<Project> opened = loadProject(path);
        VERIFY_OK(opened);
        QVERIFY(test::haveSameContent(project, *opened));
        QCOMPARE(formatProject(*opened, path), test::readBytes(path));
    }

    void theFileHasOneShortKeyALine()
    {
        VERIFY_CONTAINS(formatProject(test::weaponProject(), "p.dryfire"),
                        "\n          {\"time\": 1, \"value\": -0.3},\n");
    }

    void sourceFilesMoveWithTheProject()
    {
        const QTemporaryDir folder;
        Project project;
        CurveAsset curve;
        curve.name = "C";
        curve.sourceFile = folder.filePath("old/Content/C.uasset").toStdString();
        project.add(curve);
        const Result<Project> moved =
            parseProject(formatProject(project, folder.filePath("old/p.dryfire")), folder.filePath("new/p.dryfire"));
        QCOMPARE(moved->all<CurveAsset>().front()->sourceFile, folder.filePath("new/Content/C.uasset").toStdString());
    }

    void format3OpensWhole()
    {
        const Result<Project> project = loadProject(test::sourcePath("tests/fixtures/format-3.dryfire"));
        VERIFY_OK(project);
        QVERIFY(project->findNamed<Weapon>("Weapon.Draft")->location.isKeptOut);
        const Weapon &rifle = *project->findNamed<Weapon>("BP_Rifle");
        QVERIFY(rifle.asImported == (GameValues{{"model", "curve"}}));
        QCOMPARE(rifle.links.at("pitch_curve").address.property, "Recoil");
        QVERIFY(rifle.unknown.contains("damage")
                && rifle.definition == (Definition{Definition::Kind::Blueprint, "/Game/BP_Rifle"}));
        QCOMPARE(project->findNamed<CurveAsset>("Line")->sourceFile, "outside:0123456789abcdef/Line.csv");
        QVERIFY(project->ancestor({}, {"/Game/BP_Rifle", {}, "Clip"})->replaced
                == (std::vector<GameValues>{{{"value", 24.0}}}));
    }

    void formatTwoStillOpens()
    {
        const Result<Project> project = loadProject(test::sourcePath("tests/fixtures/format-2.dryfire"));
        VERIFY_OK(project);
        const std::string folder = test::sourcePath("tests/fixtures").toStdString();
        QCOMPARE(settingsOf(*project).gameFolder, folder + "/Game");
        QCOMPARE(project->findNamed<Note>("Pit")->dismissedCode, "trap");
        QCOMPARE(project->findNamed<StartMarker>("Start")->location.z, 3.0);
        const Weapon &variant = *project->findNamed<Weapon>("Curved.Grip");
        QVERIFY(variant.model == RecoilModelId::Curve && variant.curves.pitch.reading == CurveReading::Step
                && variant.curves.xStep == 0.1);
        QVERIFY(variant.burstShots == 3 && variant.spread.pellets == 8 && variant.damage.perPellet == 6
                && variant.falloff == variant.spreadAngle);
        QCOMPARE(project->findNamed<Weapon>("Weapon.Rifle_2")->links.at("fire_rate").conversion.factor, 60.0);
        QCOMPARE(project->findNamed<LevelAsset>("Arena")->map, folder + "/Game/Content/Arena.umap");
        QVERIFY(project->findNamed<Weapon>("Weapon.Rifle_2")->location
                == (RowLocation{"/Guns/DA_Bots", "Weapon.Rifle"}));
        QVERIFY(*project->ancestor({}, {"/Guns/DA_Bots", "Weapon.Rifle"})
                == (Ancestor{AssetKind::Weapon, {{"loop_end", 3.0}, {"kick", ""}}}));
        QVERIFY(project->ancestor(folder + "/Copy", {"/Game/Kick"}) && !project->ancestor({}, {"/Game/Kick"}));
    }

    void formatOneStillOpens()
    {
        const Result<Project> project = loadProject(test::sourcePath("tests/fixtures/format-1.dryfire"));
        VERIFY_OK(project);
        QVERIFY(inputScaleOf(*project) == (Rotator{1, 2, 3}));
        const Weapon &weapon = *project->findNamed<Weapon>("Weapon.Fixture");
        QVERIFY(weapon.recoil == (RecoilSettings{0.4, 0.25, 1, 3}));
        QCOMPARE(weapon.fireRate, 750.0);
        QCOMPARE(weapon.magazine, 12);
        QVERIFY(weapon.recovery == (RecoverySettings{0.1, 5, 6, true}) && weapon.random == (RandomRange{0.1, 0.2}));
        QVERIFY(project->find<Sway>(weapon.sway)->magnitude == (Rotator{1, 2, 0}));
        QCOMPARE(project->find<CurveAsset>(weapon.pattern)->gamePath, "/Game/Curves/Pattern");
        const Curve expected{
            {{0, 0}, {0.25F, -1, Interpolation::Cubic, TangentMode::Break, WeightMode::Both, 1, 0.1F, 2, 0.2F}},
            0.5F,
            Extrapolation::Oscillate,
            Extrapolation::CycleWithOffset};
        QVERIFY(project->find<CurveAsset>(weapon.kick)->curve.channels[0] == expected);
        QVERIFY(project->findNamed<AimPunch>("Damage.Fixture")->punch == (AimPunchSettings{0.2, 0.5, 0.9}));
        const Launcher &launcher = *project->findNamed<Launcher>("Throw");
        QVERIFY(project->find<Shape>(launcher.shooter)->size == (Point{80, 80, 190}));
        QVERIFY(*project->find<Projectile>(launcher.projectile)
                == (ProjectileSettings{3, 0.5, 0.1, 2, 45, 4, 9, BounceRules::Engine, {900, 0.02, 8, 2, true, 0.3}}));
        QVERIFY(project->findNamed<LevelMesh>("Map")->file.ends_with("tests/fixtures/levels/map.obj"));
        QVERIFY(*project->find<ClimbSettingsAsset>(project->findNamed<Character>("Climber")->settings)
                == (ClimbSettings{
                    {30, 90}, 60, 1, {false, 6, 90, 80, 70, 1, 4, 3}, {true, 91, 92, 40, 200}, {true, 50, 93, 94, 5}}));
        const Spawner &spawner = *project->findNamed<Spawner>("Gate");
        QVERIFY(spawner.search == (SquadSettings{SquadRules::Robust, 8, 150, 100, 30}));
        QVERIFY(project->find<UnitType>(spawner.groups.at(0).unit)->colour == (Colour{16, 32, 48}));
    }

    void mistakesAreNamedWithTheirPlace()
    {
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [{"name": "W", "fire_rate": -1}])"),
                        "p.dryfire, weapons[0].fire_rate: Fire rate cannot be -1");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [{"name": "W", "magazine": 1.5}])"), "whole number");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [{"name": "W", "kick": "Gone"}])"),
                        "weapons[0].kick: There is no curve named \"Gone\"");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [{"name": "W", "colour": 1}])"), "weapons[0].colour");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [{"name": "W"}, {"name": "W"}])"), "weapons[1].name");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("weapons": [], "weapons": [])"), "twice");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("settings": {"input_scale": [1, 1e999, 1]})"), "line 1");
        VERIFY_CONTAINS(test::messageOf(parseProject(R"({"format": "dryfire-project", "version": 99, "new": 1})", "p")),
                        "newer Dryfire");
        VERIFY_CONTAINS(test::messageOf(parseProject("[]", "p")), "not a Dryfire project");
    }

    void aReadOnlyFileIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath("p.dryfire"), "old");
        QFile::setPermissions(path, QFile::ReadOwner);
        VERIFY_CONTAINS(test::messageOf(saveProject({}, {path})), "read-only");
        QCOMPARE(test::readBytes(path), "old");
    }

    void aHandEditedFileReadsAsACleanOne()
    {
        const Result<Project> project =
            parseProject(R"({"Format": "Dryfire-Project", "VERSION": 1, "settings": {"input_scale": [−2, "–1,5", 1]},
        "curves": [{"name": "Kick−1"}], "weapons": [{"name": "W", "Kick": "KICK−1"}]})",
                         "p.dryfire");
        VERIFY_OK(project);
        QVERIFY(inputScaleOf(*project) == (Rotator{-2, -1.5, 1}));
        QCOMPARE(project->find(project->findNamed<Weapon>("W")->kick)->name, "Kick−1");
        VERIFY_CONTAINS(test::complaintAboutProject(
                            R"("curves": [{"name": "ab"}, {"name": "AB"}], "weapons": [{"name": "W", "kick": "Ab"}])"),
                        "no curve named");
    }
};

REGISTER_TEST(ProjectFileTest)

} // namespace dryfire

#include "ProjectFileTest.moc"

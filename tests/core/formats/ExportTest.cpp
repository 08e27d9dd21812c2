#include "core/export/Export.h"

#include "core/export/ExportFolder.h"
#include "core/formats/curves/CurveText.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void weaponsUseTheGamesFieldNames()
    {
        const QTemporaryDir folder;
        Project project = test::weaponProject();
        project.update<CurveAsset>(project.findNamed<CurveAsset>("Kick")->id,
                                   [](CurveAsset &kick) { kick.gamePath = "/Game/Guns/RK"; });
        VERIFY_OK(writeExport(planExport(project).value(), folder.filePath("new/out")));
        const auto expected =
            nlohmann::json::parse(R"([{"Name": "Weapon.Test", "LoopStartOffset": 2, "LoopEndOffset": 4,
            "PatternSequence": "/Script/Engine.CurveVector'/Game/Dryfire/Pattern.Pattern'", "RecoilOffsetResetTime": 0.2,
            "SingleRecoilCurve": "/Script/Engine.CurveVector'/Game/Guns/RK.RK'", "SingleRecoilDuration": 0.5}])");
        QCOMPARE(nlohmann::json::parse(test::readBytes(folder.filePath("new/out/Weapons.json")).toStdString()).dump(),
                 expected.dump());
    }

    void namesStayInTheFolderAndApart()
    {
        Project project;
        const std::vector<std::string> names{"../../up", "a/b", "a_b",  "A_B",
                                             "CON",      "..",  "반동", std::string(999, 'x')};
        for (const std::string &name : names) {
            CurveAsset curve;
            curve.name = name;
            project.add(curve);
        }
        const ExportPlan plan = planExport(project).value();
        QSet<QString> paths;
        for (const ExportFile &file : plan.files) {
            if (file.format == ExportFormat::CurveJson) {
                VERIFY_CONTAINS(file.path, QRegularExpression("^Curves/[^/\\\\.]{1,200}\\.json$"));
                paths.insert(file.path.toLower());
            }
        }
        QCOMPARE(paths.size(), std::ssize(names));
        QVERIFY(paths.contains("curves/반동.json") && !paths.contains("curves/con.json"));
    }

    void aStandInIsNeverExported()
    {
        Project project;
        CurveAsset missing;
        missing.name = "Missing";
        missing.gamePath = "/Game/Missing";
        project.add(missing);
        const ExportPlan plan = planExport(project).value();
        QCOMPARE(std::ranges::count(plan.files, ExportFormat::CurveJson, &ExportFile::format), 0);
        QCOMPARE(plan.warnings.size(), 1U);
    }

    void bakedCurvesStayWithinATenthOfAPercent()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 20; ++round) {
            Project project;
            CurveAsset asset;
            asset.name = "C";
            asset.curve = test::randomCurve(random);
            for (Curve &channel : asset.curve.channels)
                channel.before = channel.after = Extrapolation::Constant;
            project.add(asset);
            const VectorCurve baked = parseCurveCsv(planExport(project)->files.at(1).bytes).curve->curve;
            for (std::size_t channel = 0; channel < channelCount; ++channel) {
                const Curve &curve = asset.curve.channels[channel];
                double peak = 0;
                double worst = 0;
                for (int step = 0; step <= 5000; ++step) {
                    const double time = std::lerp(curve.timeRange().begin, curve.timeRange().end, step / 5000.0);
                    peak = std::max(peak, std::abs(curve.evaluate(time)));
                    worst = std::max(worst, std::abs(curve.evaluate(time) - baked.channels[channel].evaluate(time)));
                }
                VERIFY_NEAR(worst, 0, 0.001 * peak);
            }
        }
    }

    void aFailureWritesNothing()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeExport(planExport(test::weaponProject(5)).value(), folder.path()));
        QFile::setPermissions(folder.filePath("expected.json"), QFile::ReadOwner);
        const test::FolderContent before = test::readFolder(folder.path());
        VERIFY_CONTAINS(test::messageOf(writeExport(planExport(test::weaponProject(9, 20)).value(), folder.path())),
                        "expected.json: The file is read-only");
        QCOMPARE(test::readFolder(folder.path()), before);
    }

    void aUsersOwnFileIsNeverOverwritten()
    {
        const QTemporaryDir folder;
        const ExportPlan plan = planExport(test::weaponProject()).value();
        test::writeBytes(folder.filePath("README.txt"), "Our studio's notes");
        VERIFY_CONTAINS(test::messageOf(writeExport(plan, folder.path())), "which Dryfire did not write");
        QCOMPARE(test::readFolder(folder.path()).keys(), QStringList{"README.txt"});

        QVERIFY(QFile::remove(folder.filePath("README.txt")));
        VERIFY_OK(writeExport(plan, folder.path()));
        test::writeBytes(folder.filePath("DryfireRows.h"), "// Edited by a programmer.");
        VERIFY_CONTAINS(test::messageOf(writeExport(plan, folder.path())), "edited since");
    }

    void aRenamedCurveLeavesNoFileBehind()
    {

        const QTemporaryDir folder;
        Project project = test::weaponProject();
        VERIFY_OK(writeExport(planExport(project).value(), folder.path()));

        test::writeBytes(folder.filePath("Curves/Mine.csv"), "0,1");
        project.update<CurveAsset>(project.findNamed<CurveAsset>("Kick")->id,
                                   [](CurveAsset &kick) { kick.name = "Soft"; });
        VERIFY_OK(writeExport(planExport(project).value(), folder.path()));
        QCOMPARE(test::readFolder(folder.filePath("Curves")).keys(),
                 QStringList({"Mine.csv", "Pattern.csv", "Pattern.json", "Soft.csv", "Soft.json"}));
    }

    void chosenWeaponsTakeOnlyTheirOwnCurves()
    {
        test::LinkedProject game;
        game.addWeapon("Weapon.LMG");
        QStringList curves;
        const ExportPlan plan = planExport(game.project, {.weapons = {game.weapon().id}}).value();
        for (const ExportFile &file : plan.files) {
            QVERIFY2(!file.bytes.contains("LMG") && !file.bytes.contains("Pistol"), qPrintable(file.path));
            if (file.format == ExportFormat::CurveJson)
                curves.push_back(file.path);
        }
        QCOMPARE(curves, QStringList({"Curves/CV_Test.json", "Curves/Kick_1.json"}));
    }

    void aCopyOfAnAssetNeverLandsOnItsOriginal()
    {
        test::LinkedProject game;
        test::setKey(game.project, "Kick_1", 1, -2);
        const ExportPlan plan = planExport(game.project, {.uassets = UassetSource()}).value();
        VERIFY_CONTAINS(test::messageOf(writeExport(plan, game.root)), "would overwrite this original");
        VERIFY_OK(writeExport(plan, game.folder.filePath("out")));
        const GameFile copy = readGameFile(game.folder.filePath("out/Content/Curves/Kick_1.uasset")).value();
        QCOMPARE(copy.curve->curve.channels[0].keys[1].value, -2.0F);
    }
};

REGISTER_TEST(ExportTest)

} // namespace dryfire

#include "ExportTest.moc"

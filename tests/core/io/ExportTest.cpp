#include "core/io/exporting/Export.h"

#include "tests/support/core/Fixtures.h"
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
                VERIFY_CONTAINS(file.content.path, QRegularExpression("^Curves/[^/\\\\.]{1,200}\\.json$"));
                paths.insert(file.content.path.toLower());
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

    void aFailureWritesNothing()
    {
        const QTemporaryDir folder;
        const QString locked = test::writeBytes(folder.filePath("Weapons.json"), "old");
        QFile::setPermissions(locked, QFile::ReadOwner);
        VERIFY_CONTAINS(test::messageOf(writeExport(planExport(test::weaponProject()).value(), folder.path())),
                        "Weapons.json");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"Weapons.json"});
        QCOMPARE(test::readBytes(locked), "old");
    }
};

REGISTER_TEST(ExportTest)

} // namespace dryfire

#include "ExportTest.moc"

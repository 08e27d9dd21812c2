#include "core/export/ExportFolder.h"
#include "core/files/text/JsonNode.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QProcess>

namespace dryfire {

/// Runs the exported script against a stand-in for Unreal's Python module.
class ImportScriptTest : public QObject
{
    Q_OBJECT

    test::ProgramRun run() const
    {
        const QTemporaryDir folder;
        test::require(writeExport(planExport(m_project).value(), folder.path()));
        test::writeBytes(folder.filePath("unreal.py"), test::readBytes(test::sourcePath("tests/embed/unreal.py")));
        test::writeBytes(folder.filePath("stand-in.json"), formatJson(m_game));
        QProcess python;
        python.start("python3", {folder.filePath("import_dryfire.py")});
        python.waitForFinished();
        return {python.exitCode(), python.readAllStandardOutput(), python.readAllStandardError()};
    }

    void verifyFails(const QString &reason) const
    {
        const test::ProgramRun failed = run();
        VERIFY_CONTAINS(failed.output, reason);
        VERIFY_CONTAINS(failed.output, "The import failed.");
        QVERIFY(!failed.output.contains("Saved /Game/DA_Recoil"));
        QCOMPARE(failed.exitCode, 1);
    }

    Project m_project;
    Json m_game;

private slots:
    void init()
    {
        m_project = test::weaponProject(60, 60);
        m_project.update<ProjectSettings>(
            Project::settingsId, [](ProjectSettings &settings) { settings.recoilDataPath = "/Game/DA_Recoil"; });
        m_game = {{"tags", {"Weapon.Old", "Weapon.Test", "Wild", "'); import os #"}},
                  {"data_assets", {{"/Game/DA_Recoil", "Weapon.Old"}}},
                  {"curves", Json::object()},
                  {"read_only", Json::array()},
                  {"not_importable", Json::array()}};
    }

    void rowsAreSavedAndNamesStayData()
    {
        m_project = loadProject(test::sourcePath("tests/embed/range.dryfire")).value();
        const test::ProgramRun done = run();
        QCOMPARE(done.errors, "");
        VERIFY_CONTAINS(done.output, "Saved /Game/DA_Recoil (TagName=\"Weapon.Old\") (TagName=");
        VERIFY_CONTAINS(done.output,
                        "(TagName=\"Wild\")(RecoilOffsetResetTime=0.5,PatternSequence=\"/Script/Engine.CurveVector'/"
                        "Game/Dryfire/Pattern.Pattern'\",");
        VERIFY_CONTAINS(done.output, "(TagName=\"'); import os #\")");
        VERIFY_CONTAINS(done.output, "LoopStartOffset=1,LoopEndOffset=4");
        VERIFY_CONTAINS(done.output, "Saved /Game/Dryfire/DT_Weapons");
        QCOMPARE(done.exitCode, 0);
    }

    void anEditToAnyOneKeyIsImported()
    {
        const QByteArray inGame = planExport(m_project)->files.at(3).bytes;
        m_game["curves"]["/Game/Dryfire/Pattern"] = inGame.toStdString();
        QVERIFY(!run().output.contains("Saved /Game/Dryfire/Pattern"));
        const Project unedited = m_project;
        for (const int key : {0, 1, 2, 29, 30, 31, 59, 60}) {
            m_project = unedited;
            test::setKey(m_project, "Pattern", std::size_t(key), float(0.41 + 0.1 * key));
            VERIFY_CONTAINS(run().output, "Saved /Game/Dryfire/Pattern");
        }
    }

    void aTagThatIsNotRegisteredFails()
    {
        m_game["tags"] = {"Weapon.Old"};
        verifyFails("Weapon.Test is not registered");
    }

    void aSaveThatIsRefusedFails()
    {
        m_game["read_only"] = {"/Game/DA_Recoil"};
        verifyFails("could not be saved");
    }

    void anImportThatGivesNothingFails()
    {
        m_game["not_importable"] = {"/Game/Dryfire/Kick"};
        verifyFails("Unreal imported nothing");
    }
};

REGISTER_TEST(ImportScriptTest)

} // namespace dryfire

#include "ImportScriptTest.moc"

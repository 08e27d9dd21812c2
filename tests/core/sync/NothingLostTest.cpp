#include "core/formats/curves/CurveText.h"
#include "core/model/Limits.h"
#include "core/sync/Migrations.h"
#include "core/sync/apply/Apply.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

#include <future>

namespace dryfire {

class NothingLostTest : public QObject
{
    Q_OBJECT

    float patternKey() const
    {
        return m_game->project.findNamed<CurveAsset>("CV_Test")->curve.channels[0].keys.at(1).value;
    }

    void applyKey(float value)
    {
        test::setKey(m_game->project, "CV_Test", 1, value);
        VERIFY_OK(m_game->apply());
    }

    std::optional<test::LinkedProject> m_game;

private slots:
    void init() { m_game.emplace(); }

    void aReturnToWhatAnApplyReplacedIsAQuestion()
    {
        const test::FolderContent committed = m_game->gameFiles();
        applyKey(3);
        applyKey(4);
        test::writeFolder(m_game->root, committed);
        QCOMPARE(m_game->status(), QStringList{"both CV_Test"});
        VERIFY_CONTAINS(m_game->import().conflicts.at(0).summary.c_str(), "gone back");
        QCOMPARE(patternKey(), 4.0F);
        m_game->import({Take::Ours});
        QCOMPARE(m_game->status(), QStringList{"ours CV_Test"});

        // Once a teammate has moved on from our value, their further changes simply arrive.
        VERIFY_OK(m_game->apply());
        for (const float theirs : {7.0F, 0.5F}) {
            test::setKeyInGame(m_game->file("Curves/CV_Test"), 1, theirs);
            QCOMPARE(m_game->import().arrived.size(), 1U);
            QCOMPARE(patternKey(), theirs);
        }
    }

    void lastWeeksCopyChangesNothingUnasked()
    {
        test::addShooterAssets(m_game->root);
        const QString lastWeek = m_game->folder.filePath("LastWeek");
        test::writeFolder(lastWeek, m_game->gameFiles());
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 1, 4);
        test::setFieldInGame(m_game->file("DA_Recoil"), "Weapon.Rifle", "reset_time", 0.75);
        test::grenadeBlueprint(1800).writeInto(m_game->root);
        m_game->import();
        const test::FolderContent thisWeek = m_game->gameFiles();

        const ImportScan scan = scanForImport({lastWeek + "/Game.uproject"}).value();
        QCOMPARE(importInto(m_game->project, scan).unlikeCopy.size(), 4U);
        QCOMPARE(m_game->status(), QStringList());
        VERIFY_OK(m_game->apply());
        QCOMPARE(m_game->gameFiles(), thisWeek);

        importInto(m_game->project, scan, {Take::Theirs, std::set<AssetName>{{AssetKind::Curve, "CV_Test"}}});
        QCOMPARE(patternKey(), 0.5F);
        QCOMPARE(m_game->status(), QStringList{"ours CV_Test"});
    }

    void anotherGamesAssetsAreNotWrittenIntoOurs()
    {
        const QString other = m_game->folder.filePath("Other");
        test::writeBytes(other + "/Other.uproject", "{}");
        test::writeBytes(other + "/Content/CV_Laser.uasset",
                         test::UassetBuilder({}, "/Game/CV_Laser").curveVector(test::triangleKick()));
        test::UassetBuilder rows({}, "/Game/DA_Lasers");
        const QByteArray row =
            rows.curveReference("PatternSequence", "/Game/CV_Laser") + rows.intProperty("LoopEndOffset", 1);
        test::writeBytes(other + "/Content/DA_Lasers.uasset", rows.dataAsset({{"Weapon.Laser", row}}));
        for (int time = 0; time < 2; ++time)
            importInto(m_game->project, scanForImport({other}).value());
        QCOMPARE(m_game->status(), QStringList{"local Weapon.Laser"});
        QCOMPARE(test::filesOf(m_game->apply().value()), QStringList());
    }

    void twoAppliesAtOnceKeepAJournalEach()
    {
        const test::FolderContent before = m_game->gameFiles();
        std::vector<OpenedProject> projects;
        for (const char *curve : {"CV_Test", "Kick_1"}) {
            Project project = m_game->project;
            test::setKey(project, curve, 1, -3);
            const QString path = m_game->folder.filePath(QString(curve) + ".dryfire");
            VERIFY_OK(saveProject(project, {path}));
            projects.push_back(openProject(path).value());
        }
        const auto apply = [](const OpenedProject &opened) {
            const LinkedGame game = LinkedGame::of(opened.project).value();
            return test::messageOf(applyToGame(planApply(opened.project, game), opened, game));
        };
        std::future<QString> second = std::async(std::launch::async, apply, projects[1]);
        QCOMPARE(apply(projects[0]) + second.get(), "");
        for (const OpenedProject &stale : projects) {
            const OpenedProject opened = openProject(stale.source.path).value();
            QCOMPARE(restoreGame(opened, LinkedGame::of(opened.project).value())->gameFiles.size(), 1);
        }
        QCOMPARE(m_game->gameFiles(), before);
    }

    void aSaveAtAnyMomentIsNeverOverwritten()
    {
        test::setKey(m_game->project, "CV_Test", 1, 3);
        const QString file = m_game->file("Curves/CV_Test");
        const QByteArray original = test::readBytes(file);
        for (int moment = 0;; ++moment) {
            int step = 0;
            bool hasSaved = false;
            const auto teammate = [&](double) {
                if (step++ == moment && test::readBytes(file) == original) {
                    test::writeBytes(file, "theirs");
                    hasSaved = true;
                }
                return true;
            };
            const QString message = test::messageOf(m_game->apply({}, teammate));
            if (!hasSaved) {
                QVERIFY(message.isEmpty() && moment > 10);
                break;
            }
            VERIFY_CONTAINS(message, "Another program has changed the file");
            QCOMPARE(test::readBytes(file), "theirs");
            test::writeBytes(file, original);
        }
    }

    void restoreWalksBackThroughEveryApply()
    {
        std::vector<test::FolderContent> states;
        for (const float value : {1.0F, 2.0F, 3.0F, 4.0F}) {
            states.push_back(m_game->gameFiles());
            applyKey(value);
        }
        const OpenedProject opened = openProject(m_game->path).value();
        const std::vector<Journal> applies = restorableApplies(opened, LinkedGame::of(opened.project).value()).value();
        QCOMPARE(applies.size(), 4U);
        QCOMPARE(applies.front().assets(), QStringList{"CV_Test"});
        for (const std::size_t state : {3U, 2U}) {
            VERIFY_OK(m_game->restore());
            QCOMPARE(m_game->gameFiles(), states[state]);
        }
        VERIFY_CONTAINS(test::messageOf(m_game->restore({}, 4)), "There is no apply 4");
        VERIFY_OK(m_game->restore({}, 1));
        QCOMPARE(m_game->gameFiles(), states[0]);
        QCOMPARE(patternKey(), 4.0F);
        QCOMPARE(m_game->status(), QStringList{"ours CV_Test"});
        QCOMPARE(test::readBytes(m_game->root + "/Saved/Dryfire/Backups/.gitignore"), "*\n");
    }

    void aFileOfAnySizeIsRestored()
    {
        const QByteArray large(limits::textFileBytes + 1, 'x');
        const QString file = test::writeBytes(m_game->file("Large"), large);
        const OpenedProject opened{m_game->project, {}};
        const LinkedGame game = LinkedGame::of(opened.project).value();
        VERIFY_OK(applyToGame({{{file, large, large + 'y'}}}, opened, game));
        VERIFY_OK(restoreGame(opened, game));
        QVERIFY(test::readBytes(file) == large);
    }

    void noPathFromElsewhereReachesTheProjectsFile()
    {
        const QTemporaryDir elsewhere;
        const QString home = elsewhere.filePath("alice");
        CurveAsset curve;
        curve.curve = test::triangleKick();
        const QString json = test::writeBytes(home + "/Soft.json", formatCurveJson(curve));
        test::writeFolder(home + "/Copy", m_game->gameFiles());
        test::writeBytes(home + "/Copy/Content/Extra.uasset",
                         test::UassetBuilder({}, "/Game/Extra").curveVector(curve.curve));
        importInto(m_game->project, scanForImport({json, home + "/Copy"}).value());
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        QVERIFY(!test::readBytes(m_game->path).contains("alice"));

        // The file is still known when it is named again.
        Project reopened = loadProject(m_game->path).value();
        QCOMPARE(formatProject(reopened, m_game->path), test::readBytes(m_game->path));
        curve.curve.channels[0].keys[1].value = -9;
        test::writeBytes(json, formatCurveJson(curve));
        importInto(reopened, scanForImport({json}).value());
        QVERIFY(reopened.findNamed<CurveAsset>("Soft")->curve == curve.curve);
    }

    void theFormat2SampleOpensWithItsEditsAndItsBackup()
    {
        REQUIRE_SAMPLES();
        test::FolderContent content = test::readFolder(test::sample("format-2"));
        const test::FolderContent original = test::readFolder(test::sample("projects/NL_GAS"));
        for (auto file = original.begin(); file != original.end(); ++file) {
            if (!content.contains("game/" + file.key()))
                content["game/" + file.key()] = file.value();
        }
        test::writeFolder(m_game->folder.path(), content);
        m_game->root = m_game->folder.filePath("game");
        m_game->path = m_game->folder.filePath("game.dryfire");
        m_game->project = openLinkedProject(m_game->path).value().project;
        const QStringList pending{"local Weapon.Sniper.TEMP", "ours CV_DEMO", "ours Weapon.Sniper.TEMP"};
        QCOMPARE(m_game->status(), pending);
        // Its apply is known from the backup, so a revert in version control is a question.
        const test::FolderContent applied = test::readFolder(m_game->root);
        for (auto file = original.begin(); file != original.end(); ++file)
            test::writeBytes(m_game->root + '/' + file.key(), file.value());
        QVERIFY(m_game->status().contains("both Weapon.Rifle.ACR"));
        test::writeFolder(m_game->root, applied);
        VERIFY_OK(m_game->restore());
        QVERIFY(m_game->gameFiles() == original);
        QCOMPARE(m_game->weapon("Weapon.Rifle.ACR").fireRate, 720.0);
    }
};

REGISTER_TEST(NothingLostTest)

} // namespace dryfire

#include "NothingLostTest.moc"

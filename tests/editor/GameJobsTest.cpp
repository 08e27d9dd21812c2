#include "app/editor/GameExchange.h"
#include "app/editor/PatchNotesDialog.h"
#include "app/editor/ProjectFiles.h"
#include "core/model/AssetEdits.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/document/GameSession.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/game/ConflictBanner.h"
#include "widgets/game/GameActions.h"
#include "widgets/game/RestoreDialog.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTimer>

namespace dryfire {

class GameJobsTest : public QObject
{
    Q_OBJECT

    QStringList status()
    {
        m_game->project = m_editor->project();
        return m_game->status();
    }

    void setKey(const std::string &curve, float value)
    {
        m_editor->document.edit("Key", [&](EditState &state) { test::setKey(state.project, curve, 1, value); });
    }

    float keyOf(const std::string &curve) const { return m_editor->curve(curve).channels[0].keys[1].value; }
    void apply() { m_editor->press(Qt::Key_G, Qt::ControlModifier); }

    std::optional<test::LinkedProject> m_game;
    std::optional<test::Editor> m_editor;

private slots:
    void init()
    {
        m_editor.emplace(m_game.emplace().project);
        VERIFY_OK(m_editor->document.saveAs(m_game->path));
        m_editor->clickAsset(m_game->weapon().id);
        m_editor->window.game().session().finish();
    }

    void cleanup() { m_editor.reset(); }

    void oneButtonPutsANewAndARetunedWeaponInTheGame()
    {
        m_editor->type({"loop_start"}, "0");
        m_game->project = m_editor->project();
        m_game->addWeapon("Weapon.LMG");
        m_editor->document.edit("Add", [&](EditState &state) { state.project = m_game->project; });
        m_editor->clickButton({"applyToGame"});
        VERIFY_CONTAINS(m_editor->find<QPlainTextEdit>({"changeDetails"})->toPlainText(), "Wrote 3 files");
        const Project fresh = test::importedFrom(m_game->uproject);
        QCOMPARE(fresh.findNamed<Weapon>("Weapon.Rifle")->recoil.loopStart, 0);
        QVERIFY(fresh.findNamed<Weapon>("Weapon.LMG"));
        QCOMPARE(status(), QStringList());
        QVERIFY(!m_editor->document.isModified() && !m_editor->document.hasChangedOnDisk());
    }

    void aTeammatesChangeArrivesAndOnlyTheConflictIsAsked()
    {
        setKey("CV_Test", 3);
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 1, 4);
        test::setKeyInGame(m_game->file("Curves/Kick_1"), 1, -5);
        QTRY_COMPARE(keyOf("Kick_1"), -5.0F);
        QTRY_VERIFY(m_editor->find<ConflictBanner>()->isVisible());
        QCOMPARE(keyOf("CV_Test"), 3.0F);
        test::click(m_editor->find<QPushButton>({"settleForMine"}), {5, 5});
        QTRY_VERIFY(!m_editor->find<ConflictBanner>()->isVisible());
        QCOMPARE(status(), QStringList{"ours CV_Test"});
    }

    void anArrivalCanBeUndoneAndIsThenAQuestion()
    {
        test::setKeyInGame(m_game->file("Curves/Kick_1"), 1, -5);
        QTRY_COMPARE(keyOf("Kick_1"), -5.0F);
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(m_editor->find<ConflictBanner>()->isVisible());
        QCOMPARE(keyOf("Kick_1"), -1.0F);
        QCOMPARE(status(), QStringList{"both Kick_1"});
        m_editor->document.redo();
        QCOMPARE(keyOf("Kick_1"), -5.0F);
        QCOMPARE(status(), QStringList());
    }

    void aRevertInVersionControlIsAskedAbout()
    {
        const QByteArray committed = test::readBytes(m_game->file("DA_Recoil"));
        m_editor->type({"loop_start"}, "0");
        apply();
        test::writeBytes(m_game->file("DA_Recoil"), committed);
        QTRY_VERIFY(m_editor->find<ConflictBanner>()->isVisible());
        QCOMPARE(m_editor->project().findNamed<Weapon>("Weapon.Rifle")->recoil.loopStart, 0);
    }

    void whatWasWrittenIsNotCalledNotApplied()
    {
        m_editor->type({"loop_start"}, "0");
        m_editor->type({"random_yaw"}, "1");
        apply();
        const QString report = m_editor->find<QPlainTextEdit>({"changeDetails"})->toPlainText();
        VERIFY_CONTAINS(report, "Stays in the project: Weapon.Rifle");
        QVERIFY(report.startsWith("Wrote 1 file") && !report.contains("Not applied"));
    }

    void linkedNumbersMoveAsOneAndResetToTheGames()
    {
        test::addShooterAssets(m_game->root);
        m_editor->window.exchange().importPaths({m_game->uproject});
        m_editor->window.showWorkspace("squad");
        const auto radius = [&] {
            return m_editor->project().findNamed<ClimbSettingsAsset>("BP_Player")->capsule.radius;
        };
        m_editor->document.select(Selection::of(m_editor->project().findNamed<UnitType>("BP_Player")->id));
        m_editor->type({"radius"}, "55");
        QCOMPARE(radius(), 55.0);
        m_editor->find<QAction>({"reset_radius"})->trigger();
        QCOMPARE(radius(), 40.0);
    }

    void anotherCopyOpensAsANewProject()
    {
        const QString copy = m_game->folder.filePath("Copy");
        test::writeFolder(copy, m_game->gameFiles());
        m_editor->window.exchange().importPaths({copy + "/Game.uproject"});
        QCOMPARE(m_editor->document.path(), QString());
        QCOMPARE(QString::fromStdString(settingsOf(m_editor->project()).gameFolder), copy);
    }

    void anExampleThatWasPractisedOnMakesWayForTheGame()
    {
        m_editor->window.files().openExample();
        m_editor->type({"magazine"}, "12");
        test::answerNextBox(QMessageBox::Discard);
        m_editor->window.exchange().importPaths({m_game->uproject});
        QCOMPARE(m_editor->project().all<Weapon>().size(), 2U);
    }

    void undoAfterAnApplyIsAPendingEdit()
    {
        setKey("CV_Test", 3);
        QString question;
        test::answerNextBox(QMessageBox::Yes, &question);
        apply();
        VERIFY_CONTAINS(question, "CV_Test changes Weapon.Pistol, Weapon.Rifle.");
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        m_editor->window.game().session().finish();
        QCOMPARE(keyOf("CV_Test"), 0.5F);
        QCOMPARE(status(), QStringList{"ours CV_Test"});
        m_editor->document.redo();
        QCOMPARE(status(), QStringList());
    }

    void aRemovalWaitsForItsAnswerAndRestoreTakesItBack()
    {
        const test::FolderContent before = m_game->gameFiles();
        const AssetId pistol = m_game->weapon("Weapon.Pistol").id;
        m_editor->document.edit("Delete", [&](EditState &state) { deleteAsset(state.project, pistol); });
        QString question;
        test::answerNextBox(QMessageBox::No, &question);
        apply();
        VERIFY_CONTAINS(question, "Weapon.Pistol");
        QCOMPARE(m_game->gameFiles(), before);

        test::answerNextBox(QMessageBox::Yes);
        m_editor->clickButton({"applyToGame"});
        QCOMPARE(test::importedFrom(m_game->uproject).all<Weapon>().size(), 1U);
        QTimer::singleShot(0, this, [&] { m_editor->find<QPushButton>({"restoreChosen"})->click(); });
        m_editor->find<QPushButton>({"restore"})->click();
        QCOMPARE(m_game->gameFiles(), before);
        QCOMPARE(status(), QStringList{"ours Weapon.Pistol"});
    }

    void theGamesVersionIsAGhostUntilTheEditIsApplied()
    {
        const RecoilPreview &preview = *m_editor->find<RecoilPreview>();
        const std::vector<Rotator> inGame = preview.spray().holes();
        QVERIFY(preview.ghost().empty());
        setKey("CV_Test", 3);
        QTRY_VERIFY(preview.ghost() == inGame);
        test::answerNextBox(QMessageBox::Yes);
        apply();
        QTRY_VERIFY(preview.ghost().empty());
    }

    void patchNotesReachBackBeforeAnApply()
    {
        m_editor->type({"reset_time"}, "0.5");
        apply();
        const test::FolderContent applied = test::readFolder(m_game->root);
        PatchNotesDialog dialog(m_editor->document, &m_editor->window);
        auto *changes = dialog.findChild<QTableWidget *>("patchChanges");
        QCOMPARE(changes->rowCount(), 0);
        auto *versions = dialog.findChild<QComboBox *>("versions");
        versions->setCurrentIndex(1);
        emit versions->activated(1);
        QCOMPARE(changes->rowCount(), 1);
        VERIFY_CONTAINS(changes->item(0, 1)->text(), "0.2 s → 0.5 s");
        changes->item(0, 2)->setText("Taps were too strong.");
        QCOMPARE(m_editor->project().findNamed<Weapon>("Weapon.Rifle")->reason, "Taps were too strong.");
        QCOMPARE(test::readFolder(m_game->root), applied);
    }

    void recoveredWorkKnowsThatItsFileHasMovedOn()
    {
        setKey("CV_Test", 3);
        const OpenedProject unsaved = m_editor->document.opened();
        m_game->editRifle([](Weapon &rifle) { rifle.magazine = 77; });
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        m_editor->document.recover(unsaved);
        QVERIFY(m_editor->document.hasChangedOnDisk());
        const test::FolderContent before = m_game->gameFiles();
        QString message;
        test::answerNextBox(QMessageBox::Ok, &message);
        apply();
        VERIFY_CONTAINS(message, "changed outside this window");
        QCOMPARE(m_game->gameFiles(), before);
    }
};

REGISTER_TEST(GameJobsTest)

} // namespace dryfire

#include "GameJobsTest.moc"

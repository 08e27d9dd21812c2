#include "app/editor/ProjectFiles.h"
#include "app/editor/StartScreen.h"
#include "core/analysis/drawing/ClimbDrawing.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/ShakeReach.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/document/LevelSession.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/panels/NameDelegate.h"
#include "widgets/spray/WallNotes.h"

#include <QPainter>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBrowser>

namespace dryfire {

class FirstMinutesTest : public QObject
{
    Q_OBJECT

private slots:
    void theStartScreenStaysUntilAGameHasBeenOpened()
    {
        const QTemporaryDir folder;
        test::Editor editor({});
        editor.window.files().openExample();
        new StartScreen(editor.window);
        test::onNextDialog([](QWidget *dialog) { dialog->close(); });
        test::click(editor.find<QPushButton>({"startGame"}), {20, 20});
        QVERIFY(editor.find<StartScreen>());

        test::chooseInNextFileDialog(test::writeUnrealProject(folder.path()));
        test::click(editor.find<QPushButton>({"startGame"}), {20, 20});
        QVERIFY(editor.project().findNamed<Weapon>("Weapon.Pistol"));
        QVERIFY(!editor.find<StartScreen>());
    }

    void theStartScreenOffersTheLatestProjectAndTheExample()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D.dryfire");
        VERIFY_OK(saveProject(test::weaponProject(), {path}));
        test::Editor editor({});
        editor.window.files().open(path);
        editor.window.files().openExample();
        new StartScreen(editor.window);
        test::click(editor.find<QPushButton>({"startExample"}), {20, 20});
        QVERIFY(!editor.find<StartScreen>() && editor.window.files().isUntouchedExample());

        new StartScreen(editor.window);
        test::click(editor.find<QPushButton>({"startRecent"}), {20, 20});
        QCOMPARE(editor.document.path(), path);
        QVERIFY(!editor.find<StartScreen>());
    }

    void f1OpensThePageOfTheWorkspace_data()
    {
        QTest::addColumn<QString>("title");
        for (const char *title : {"Recoil", "Bounce", "Climb", "Squad", "Balance", "Audit"})
            QTest::newRow(title) << title;
    }

    void f1OpensThePageOfTheWorkspace()
    {
        QFETCH(QString, title);
        test::Editor editor({});
        QVERIFY(editor.window.showWorkspace(title.toLower()));
        editor.press(Qt::Key_F1);
        QCOMPARE(editor.find<QTextBrowser>()->toPlainText().section('\n', 0, 0), title);
    }

    void helpShowsTheShortcuts()
    {
        test::Editor editor({});
        editor.press(Qt::Key_F1, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.find<QTextBrowser>()->toPlainText(), "Ctrl+Shift+E");
    }

    void aLongNameIsBrokenBetweenItsWordsAndLosesNothing()
    {
        const QFontMetrics metrics(QApplication::font());
        const QString name = "Weapon.GrenadeLauncher.TEMP";
        QCOMPARE(breakName(name, metrics, metrics.horizontalAdvance(name)), QStringList{name});
        QCOMPARE(breakName(name, metrics, metrics.horizontalAdvance("Weapon.GrenadeLauncher.TEM")),
                 (QStringList{"Weapon.GrenadeLauncher.", "TEMP"}));
        QCOMPARE(breakName(name, metrics, metrics.horizontalAdvance("Launcher.TEMP") + 1),
                 (QStringList{"Weapon.", "Grenade", "Launcher.TEMP"}));
    }

    void theNotesOnTheWallKeepClearOfTheHoles()
    {
        const test::Editor editor(test::weaponProject());
        const WallNotes notes(*editor.find<RecoilPreview>());
        QImage picture(400, 400, QImage::Format_RGB32);
        QPainter painter(&picture);
        std::vector<QPointF> holes;
        // Each new hole goes where the notes were, until they have been in all four corners.
        for (int corner = 0; corner < 4; ++corner) {
            const QRectF covered = notes.paint(painter, picture.rect(), holes);
            QVERIFY(!covered.isEmpty() && QRectF(picture.rect()).contains(covered));
            QVERIFY(std::ranges::none_of(holes, [&](QPointF hole) { return covered.contains(hole); }));
            holes.push_back(covered.center());
        }
    }

    void theWallsToolsAnswerWhileTheResultsHaveTheFocus()
    {
        test::Editor editor(test::weaponProject());
        auto *tabs = editor.find<QTabWidget>();
        tabs->setCurrentIndex(1);
        QCOMPARE(tabs->tabText(1), "Results");
        tabs->currentWidget()->setFocus();
        editor.press(Qt::Key_D);
        QVERIFY(editor.find<QAction>({"strokeTool"})->isChecked());
    }

    void aSwayWhoseKeysAreAllZeroStillHasAReach()
    {
        CurveAsset curve;
        curve.curve.channels[0] = test::linearCurve({{0, 0}, {1, 0}});
        for (CurveKey &key : curve.curve.channels[0].keys)
            key.interpolation = Interpolation::Cubic;
        // These slopes make the parabola t (1 - t), whose top is a quarter.
        curve.curve.channels[0].keys[0].leaveTangent = 1;
        curve.curve.channels[0].keys[1].arriveTangent = -1;
        Project project;
        const AssetId id = project.add(curve);
        VERIFY_NEAR(reachOfShake(project, id).pitch, 0.25 * 2.5, 1e-6);
    }

    void aStandingCharacterDoesNotFailToReachALedge()
    {
        const test::Editor editor({});
        const Scene &scene = editor.window.level().scene();
        Character character;
        QVERIFY(drawChecks(scene, reviewClimb(scene, character)).captions.back().glyph != Glyph::Cross);
        character.stance = Posture::Clinging;
        QCOMPARE(drawChecks(scene, reviewClimb(scene, character)).captions.back().glyph, Glyph::Cross);
    }
};

REGISTER_TEST(FirstMinutesTest)

} // namespace dryfire

#include "FirstMinutesTest.moc"

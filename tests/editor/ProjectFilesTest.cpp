#include "app/editor/ProjectFiles.h"

#include "core/discovery/GameFile.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/common/ResultTable.h"
#include "widgets/panels/IssuesPanel.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

namespace dryfire {

class ProjectFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void dropEditSaveOpenAndExport()
    {
        const QTemporaryDir folder;
        test::Editor editor({});
        editor.window.files().openExample();
        editor.dropFile(test::writeGameFolder(folder.path()));
        QTRY_VERIFY(editor.project().findNamed<Weapon>("Weapon.Rifle"));
        QCOMPARE(editor.project().all<Weapon>().size(), 2U);

        editor.clickAsset(editor.project().findNamed<CurveAsset>("CV_Test")->id);
        CurveGraph *graph = editor.patternGraph();
        test::drag(graph, test::pixelOf(graph, 1, 0.5), test::pixelOf(graph, 1, 0.2));
        VERIFY_NEAR(editor.curve("CV_Test").channels[0].keys[1].value, 0.2, 0.01);
        const Project edited = editor.project();

        test::chooseInNextFileDialog(folder.filePath("R&D"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.project().all<Weapon>().empty());
        auto *recent = editor.find<QMenu>({"recent"});
        emit recent->aboutToShow();
        VERIFY_CONTAINS(recent->actions().front()->text(), "R&&D.dryfire");
        recent->actions().front()->trigger();
        QVERIFY(test::haveSameContent(editor.project(), edited));

        test::onNextDialog([&](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("folder")->setText(folder.filePath("out"));
            dialog->findChild<QPushButton *>("export")->click();
        });
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QFile::remove(folder.filePath("out/Curves/CV_Test.json")));
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(readGameFile(folder.filePath("out/Curves/CV_Test.json")).value().curve->curve
                == editor.curve("CV_Test"));
    }

    void anIssueSelectsItsAssetAndIsFixed()
    {
        test::Editor editor(test::weaponProject());
        editor.type({"loop_end"}, "99");
        editor.document.select({});
        auto *panel = editor.find<IssuesPanel>();
        editor.find<QTabWidget>()->setCurrentWidget(panel);
        QTRY_VERIFY(!panel->issues().empty() && panel->issues().front().code == IssueCode::LoopOutsidePattern);
        auto *table = editor.find<ResultTable>({"issues"});
        test::click(table->viewport(), table->visualRect(table->model()->index(0, 1)).center());
        QCOMPARE(editor.document.selection().current(), editor.weapon().id);
        test::click(editor.find<QPushButton>({"fix"}), {5, 5});
        QCOMPARE(editor.weapon().recoil.loopEnd, 6);
    }

    void aBadFileLeavesTheProjectAsItWas()
    {
        const QTemporaryDir folder;
        test::Editor editor(test::weaponProject());
        for (const QString name : {"Bad.uasset", "Bad.dryfire"}) {
            QString shown;
            test::answerNextBox(QMessageBox::Ok, &shown);
            editor.dropFile(test::writeBytes(folder.filePath(name), "nonsense"));
            QTRY_VERIFY(shown.contains(name));
            QVERIFY(editor.project() == test::weaponProject());
        }
    }

    void unsavedChangesAreAskedAbout()
    {
        test::Editor editor(test::weaponProject());
        editor.type({"magazine"}, "20");
        test::answerNextBox(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        QCOMPARE(editor.weapon().magazine, 20);
        test::answerNextBox(QMessageBox::Discard);
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.project() == Project());
    }

    void aFailedSaveDoesNotPassAsSaved()
    {
        const QTemporaryDir folder;
        test::Editor editor(test::weaponProject());
        VERIFY_OK(editor.document.saveAs(folder.filePath("p.dryfire")));
        QFile::setPermissions(editor.document.path(), QFile::ReadOwner);
        editor.type({"magazine"}, "20");
        QString shown;
        test::answerNextBox(QMessageBox::Ok, &shown);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(shown, "read-only");
        QVERIFY(editor.window.isWindowModified());
    }

    void theEditorTakesItsOwnScreenshot()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shot.png");
        QCOMPARE(test::runProgram("dryfire", {folder.filePath("absent.dryfire"), "--screenshot", path}).exitCode, 2);
        const test::ProgramRun badMesh =
            test::runProgram("dryfire", {test::writeBytes(folder.filePath("bad.glb"), "glTF"), "--screenshot", path});
        QCOMPARE(badMesh.exitCode, 2);
        VERIFY_CONTAINS(badMesh.errors, "bad.glb");
        QVERIFY(!QFile::exists(path));
        QCOMPARE(test::runProgram("dryfire", {"--screenshot", path}).exitCode, 0);
        QVERIFY(QImage(path).width() >= 1000);
    }

    void theEditorOpensAFolderOrAnAssetThatIsDroppedOnItsIcon()
    {
        const QTemporaryDir folder;
        const QString content = test::writeGameFolder(folder.path());
        for (const QString &dropped : {content, content + "/DA_Recoil.uasset"}) {
            const QString picture = folder.filePath("shot.png");
            QCOMPARE(test::runProgram("dryfire", {QDir::toNativeSeparators(dropped), "--screenshot", picture}).exitCode,
                     0);
            QVERIFY(QFile::remove(picture));
        }
    }
};

REGISTER_TEST(ProjectFilesTest)

} // namespace dryfire

#include "ProjectFilesTest.moc"

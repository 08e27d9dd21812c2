#include "app/editor/DiskBanner.h"
#include "app/editor/Recovery.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"

#include <QPushButton>
#include <QStatusBar>

namespace dryfire {

class LoseNothingTest : public QObject
{
    Q_OBJECT

private slots:
    void workLeftByACrashIsOfferedAgain()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("계획.dryfire");
        const QDir running(folder.filePath("running"));
        test::Editor editor(test::weaponProject());
        VERIFY_OK(editor.document.saveAs(path));
        const QByteArray saved = test::readBytes(path);
        {
            Recovery recovery(editor.document, running.path(), &editor.window);
            editor.type({"fire_rate"}, "612,5");
            recovery.saveNow();
            // Its lock is held, so another editor is not asked about it.
            Recovery(editor.document, running.path(), &editor.window).offerLeftovers();
            for (const QFileInfo &file : running.entryInfoList({"*.dryfire", "*.origin"}))
                test::writeBytes(folder.filePath("crashed/" + file.fileName()), test::readBytes(file.filePath()));
        }
        QVERIFY(running.isEmpty());
        editor.document.reset({});

        Recovery recovery(editor.document, folder.filePath("crashed"), &editor.window);
        test::answerNextBox(QMessageBox::Open);
        recovery.offerLeftovers();
        QCOMPARE(editor.weapon().fireRate, 612.5);
        QVERIFY(editor.document.isModified() && editor.document.path() == path);
        QCOMPARE(test::readBytes(path), saved);
    }

    void aFileChangedOnDiskIsNoticedAndNotOverwritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.dryfire");
        test::Editor editor(test::weaponProject());
        VERIFY_OK(editor.document.saveAs(path));
        editor.type({"magazine"}, "20");
        VERIFY_OK(saveProject(test::weaponProject(6, 77), {path}));
        QTRY_VERIFY(editor.find<DiskBanner>()->isVisible());
        test::answerNextBox(QMessageBox::Cancel);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.document.isModified());

        test::answerNextBox(QMessageBox::Discard);
        test::click(editor.find<QPushButton>({"reload"}), {5, 5});
        QCOMPARE(editor.weapon().magazine, 77);
        QVERIFY(!editor.find<DiskBanner>()->isVisible());
    }

    void anEditBeyondALimitIsRefusedWithItsReason()
    {
        Project project;
        Spawner spawner;
        spawner.name = "Horde";
        spawner.groups = UnitGroups(32, {.count = 1});
        project.add(spawner);
        test::Editor editor(project);
        editor.window.showWorkspace("squad");
        editor.find<QPushButton>({"addGroup"})->click();
        QVERIFY(editor.project() == project && !editor.document.isModified());
        VERIFY_CONTAINS(editor.window.statusBar()->currentMessage(), "at most 32 groups");
    }
};

REGISTER_TEST(LoseNothingTest)

} // namespace dryfire

#include "LoseNothingTest.moc"

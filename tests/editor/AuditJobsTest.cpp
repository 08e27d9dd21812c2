#include "app/editor/Review.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/audit/RoutesPanel.h"
#include "widgets/audit/SightPanel.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/viewport/Viewport.h"

#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

namespace dryfire {

class AuditJobsTest : public QObject
{
    Q_OBJECT

    /// A floor with open edges, a crate that is too low to vault, and a start.
    static Project blockout()
    {
        Project project = test::weaponProject();
        Shape shape;
        shape.name = "Floor";
        shape.location = {0, 0, -50};
        shape.size = {1600, 1600, 50};
        project.add(shape);
        shape.name = "<b>Crate</b>";
        shape.location = {300, 0, 0};
        shape.size = {60, 300, 90};
        project.add(shape);
        StartMarker start;
        start.name = "Start";
        project.add(start);
        return project;
    }

    static AuditPreview &audited(test::Editor &editor)
    {
        editor.window.showWorkspace("audit");
        auto *preview = editor.find<AuditPreview>();
        preview->finishAudit();
        return *preview;
    }

private slots:
    void twoTeamsAreTimedAndTheMapReachesBalance()
    {
        Project project = blockout();
        StartMarker second;
        second.location = {-600, 600, 0};
        project.add(second);
        ObjectiveMarker flag;
        flag.location = {0, 600, 0};
        project.add(flag);
        test::Editor editor(project);
        audited(editor);
        auto *routes = editor.find<RoutesPanel>();
        editor.find<QTabWidget>()->setCurrentWidget(routes);
        test::onNextDialog([](QWidget *dialog) {
            dialog->findChild<QPushButton *>("splitTeams")->click();
            static_cast<QDialog *>(dialog)->accept();
        });
        editor.clickButton({"teams"});
        editor.clickButton({"pickRoute"});
        Viewport &viewport = editor.window.viewport();
        viewport.changeView(
            [](ViewState &view) { view.camera = {.distance = 3000, .facing = {-80, 0, 0}, .size = view.camera.size}; });
        for (const Vector &spot : {Vector(-600, -400, 0), Vector(0, 400, 0)})
            test::click(&viewport, viewport.view().camera.project(spot).value().toPoint());
        routes->finish();
        VERIFY_CONTAINS(editor.find<QLabel>({"routeSummary"})->text(), " m in 1.7 s. The teams first meet after 0.7 s");
        VERIFY_NEAR(editor.find<QTableView>({"objectives"})->model()->index(0, 1).data().toDouble(), 1, 0.11);

        editor.find<QTabWidget>()->setCurrentWidget(editor.find<SightPanel>());
        QCOMPARE(editor.find<QTableView>({"sightlines"})->model()->index(0, 0).data(), "Enemies' starts");
        editor.window.showWorkspace("balance");
        editor.window.balance().finish();
        VERIFY_CONTAINS(editor.find<QLabel>({"verdicts"})->text(), "Wins on the main level: Weapon.Test 100%.");
    }

    void aWalkTakesTheKeysAndGivesTheCameraBack()
    {
        test::Editor editor(blockout());
        audited(editor);
        Viewport &viewport = editor.window.viewport();
        viewport.changeView([](ViewState &view) {
            view.camera = {.distance = 3000, .facing = {-80, 90, 0}, .size = view.camera.size};
        });
        editor.clickButton({"walk"});
        test::click(&viewport, viewport.view().camera.project({-400, -400, 0}).value().toPoint());
        VERIFY_NEAR(viewport.view().camera.eye().z(), 152, 10);
        QTest::keyPress(&viewport, Qt::Key_W);
        QTRY_VERIFY(viewport.view().camera.eye().y() > -300);
        QTest::keyRelease(&viewport, Qt::Key_W);
        editor.press(Qt::Key_Escape);
        QCOMPARE(viewport.view().camera.distance, 3000.0);
    }

    void steppingShowsAFindingAndEditsNothing()
    {
        test::Editor editor(blockout());
        const AuditPreview &preview = audited(editor);
        QCOMPARE(preview.listed().size(), 2U);
        editor.press(Qt::Key_F8);
        editor.press(Qt::Key_F8);
        QCOMPARE(preview.chosen(), std::optional<std::size_t>(1));
        QVERIFY(editor.find<Viewport>()->view().camera.sees(preview.listed()[1].finding->position));
        QVERIFY(!editor.document.history().canUndo());
    }

    void aDismissalIsSavedAndTheAuditFollowsAnEdit()
    {
        test::Editor editor(blockout());
        AuditPreview &preview = audited(editor);
        preview.choose(0);
        test::onNextDialog([](QWidget *dialog) {
            static_cast<QInputDialog *>(dialog)->setTextValue("It has a kill volume");
            static_cast<QInputDialog *>(dialog)->accept();
        });
        editor.find<QAction>({"dismiss"})->trigger();
        editor.document.reset(parseProject(QString::fromUtf8(formatProject(editor.project(), "p")), "p").value());
        QCOMPARE(audited(editor).listed().size(), 1U);
        QCOMPARE(preview.listed()[0].finding->code, IssueCode::CoverNotVaultable);
        QCOMPARE(editor.find<QLabel>({"noFindings"})->text(), QString());

        editor.clickAsset(editor.project().findNamed<Shape>("<b>Crate</b>")->id);
        editor.document.edit({}, [](EditState &state) {
            state.project.update<Shape>(state.selection.current(), [](Shape &crate) { crate.size.z = 120; });
        });
        QVERIFY(audited(editor).listed().empty());
        VERIFY_CONTAINS(editor.find<QLabel>({"noFindings"})->text(), "dismissed");
    }

    void aReviewIsOnePageInWhichTypedTextStaysText()
    {
        Project project = blockout();
        Note note;
        note.name = "Note";
        note.text = "<script>alert(1)</script>";
        project.add(note);
        Launcher smoke;
        smoke.name = "Smoke";
        smoke.location = {0, 0, 150};
        project.add(smoke);
        test::Editor editor(project);
        const QTemporaryDir folder;
        VERIFY_OK(writeReview(editor.window, folder.filePath("r.html")));
        const QByteArray page = test::readBytes(folder.filePath("r.html"));
        QVERIFY(page.contains("&lt;script&gt;alert") && !page.contains("<script") && !page.contains("<b>"));
        // These show two findings and the note, and where the line-up stands, aims and lands.
        QCOMPARE(page.count("src=\"data:image/jpeg;base64,"), 6);
        QCOMPARE(page.count("src="), page.count("src=\"data:image/"));
    }
};

REGISTER_TEST(AuditJobsTest)

} // namespace dryfire

#include "AuditJobsTest.moc"

#include "app/editor/Review.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/viewport/Viewport.h"

#include <QInputDialog>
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

        editor.clickAsset(editor.project().findNamed<Shape>("<b>Crate</b>")->id);
        editor.document.edit({}, [](EditState &state) {
            state.project.update<Shape>(state.selection.current(), [](Shape &crate) { crate.size.z = 120; });
        });
        QVERIFY(audited(editor).listed().empty());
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

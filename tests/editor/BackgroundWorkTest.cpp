#include "app/editor/ProjectFiles.h"
#include "core/files/Text.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/CancellableJob.h"
#include "widgets/document/LatestJob.h"
#include "widgets/document/LevelSession.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/document/SurveyRunner.h"
#include "widgets/panels/IssuesPanel.h"

namespace dryfire {

/// Keeps every kind of background job busy during edits, which is also what scripts/races watches.
class BackgroundWorkTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60000;

private slots:
    void whatIsShownIsOfTheLastEdit_data()
    {
        QTest::addColumn<QString>("workspace");
        QTest::addColumn<SurveyKind>("kind");
        QTest::newRow("fan") << "bounce" << SurveyKind::RicochetFan;
        QTest::newRow("bank shots") << "bounce" << SurveyKind::BankShots;
        QTest::newRow("climb map") << "climb" << SurveyKind::ClimbMap;
        QTest::newRow("spawn map") << "squad" << SurveyKind::SpawnMap;
    }

    void whatIsShownIsOfTheLastEdit()
    {
        QFETCH(QString, workspace);
        QFETCH(SurveyKind, kind);
        test::Editor editor({});
        editor.window.files().openExample();
        editor.window.showWorkspace(workspace);
        const AssetId subject = editor.document.selection().current();
        const QList<ScenePreview *> previews = editor.window.findChildren<ScenePreview *>();
        ScenePreview *preview = *std::ranges::find(previews, subject, &ScenePreview::subject);
        auto *runner = preview->findChild<SurveyRunner *>();
        const SurveyOptions options{.spacing = 300, .flights = 100};
        runner->start(kind, options);

        editor.document.beginDrag("Move");
        for (int step = 1; step <= 20; ++step) {
            editor.document.moveDrag([=](EditState &state) {
                state.project.update<Shape>(state.project.findNamed<Shape>("Crate")->id,
                                            [=](Shape &crate) { crate.size.z += step; });
            });
            // Some steps overtake the work that is under way, and others let it finish.
            QCoreApplication::processEvents();
            if (step % 4 == 0)
                preview->finish();
        }
        editor.document.finishDrag();

        QTRY_VERIFY_WITH_TIMEOUT(preview->shownScene().project == editor.project() && !runner->isRunning(), patience);
        const Scene &scene = editor.window.level().scene();
        QVERIFY(runner->report());
        QVERIFY(runner->report()->rows == runSurvey(kind, scene, *scene.project.find(subject), options).value().rows);

        // The window then closes with a survey under way.
        runner->start(kind, {});
    }

    void filesAreReadAndCheckedOnOtherThreads()
    {
        const QTemporaryDir folder;
        test::Editor editor({});
        editor.dropFile(test::writeGameFolder(folder.path()));
        QTRY_COMPARE_WITH_TIMEOUT(editor.project().all<Weapon>().size(), 2U, patience);
        editor.dropFile(test::writeBytes(folder.filePath("floor.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.window.level().scene().level->objects.size(), 1U, patience);

        editor.document.edit("Add", [](EditState &state) {
            Launcher launcher;
            launcher.name = "Empty";
            state.project.add(launcher);
        });
        const std::vector<Issue> &issues = editor.find<IssuesPanel>()->issues();
        const AssetId launcher = editor.project().findNamed<Launcher>("Empty")->id;
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(issues, launcher, &Issue::asset) > 0, patience);
    }

    void anExceptionInAnyJobIsReported()
    {
        const test::Editor editor({});
        VERIFY_CONTAINS(
            test::messageOf(runWithProgress(nullptr, {}, "big.obj", [](const Progress &) { throw std::bad_alloc(); })),
            "big.obj: There is not enough memory");

        LatestJob latest;
        latest.request([]() -> LatestJob::Delivery { throw std::out_of_range("no such key"); });
        latest.finish();
        VERIFY_CONTAINS(editor.find<QMessageBox>({"jobFailure"})->text(), "no such key");

        CancellableJob cancellable;
        Error failed;
        connect(&cancellable, &CancellableJob::failed, [&](const Error &error) { failed = error; });
        cancellable.start([](const CancellableJob::Reporter &) { throw std::bad_alloc(); });
        cancellable.finish();
        VERIFY_CONTAINS(toQString(failed.message()), "not enough memory");
        QVERIFY(!cancellable.isRunning());
    }
};

REGISTER_TEST(BackgroundWorkTest)

} // namespace dryfire

#include "BackgroundWorkTest.moc"

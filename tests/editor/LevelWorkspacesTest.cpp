#include "core/analysis/drawing/SquadDrawing.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/SurveyRunner.h"
#include "widgets/panels/SurveyPanel.h"
#include "widgets/squad/SquadPreview.h"
#include "widgets/viewport/Viewport.h"

#include <QClipboard>
#include <QProcess>
#include <QPushButton>
#include <QTabWidget>

#include <ranges>

namespace dryfire {

class LevelWorkspacesTest : public QObject
{
    Q_OBJECT

    struct LevelEditor : test::Editor
    {
        LevelEditor(const Project &project, const QString &workspace)
            : Editor(project)
        {
            window.showWorkspace(workspace);
            QCoreApplication::processEvents();
            view->picture();
            view->changeView([](ViewState &state) {
                state.camera.target = {200, 0, 50};
                state.camera.distance = 1400;
            });
            view->picture();
        }

        QPoint pixel(const Vector &point) const { return view->view().camera.project(point)->toPoint(); }

        QPoint handle(int axis, qsizetype corner = 1) const
        {
            for (const GizmoHandle &candidate : view->tools().gizmo()->handles()) {
                if (candidate.isSameAs({GizmoHandle::Part::Axis, axis}))
                    return candidate.outline[corner].toPoint();
            }
            return {};
        }

        QString captions() const
        {
            view->picture();
            QString text;
            for (const Caption &caption : view->drawing().captions)
                text += QString::fromStdString(caption.text) + '\n';
            return text;
        }

        void push(const QString &name) const
        {
            auto *button = find<QPushButton>({name});
            test::click(button, button->rect().center());
        }

        template <typename T>
        const T &only() const
        {
            return *project().all<T>().front();
        }

        Viewport *view = find<Viewport>();
    };

    static Project levelWith(AssetKind kind, const Point &location)
    {
        Project project = test::TestLevel()
                              .box({-600, -600, -20}, {900, 600, 0}, "Floor")
                              .box({400, -100, 0}, {480, 100, 110}, "Crate")
                              .project;
        project.updateAsset(createAsset(project, kind),
                            [&](Asset &asset) { placementOf(&asset)->location = location; });
        return project;
    }

    static bool isColourful(const QImage &picture, QPoint pixel)
    {
        return picture.pixelColor(pixel).hsvSaturation() > 90;
    }

private slots:
    void draggingTheGizmoMovesThePathAndItsPixels()
    {
        Project project = levelWith(AssetKind::Launcher, {-200, 0, 60});
        project.update<Projectile>(project.all<Projectile>().front()->id,
                                   [](Projectile &projectile) { projectile.gravityScale = 0; });
        LevelEditor editor(project, "bounce");
        const auto *preview = editor.find<BouncePreview>();
        VERIFY_AT(preview->review()->flight.hits.at(0).contact.location, 395, 0, 60, 1e-4);
        const QPoint onOldPath = editor.pixel({310, 0, 60});
        const QPoint onNewPath = editor.pixel({310, 200, 60});
        QImage picture = editor.view->picture();
        QVERIFY(isColourful(picture, onOldPath) && !isColourful(picture, onNewPath));

        const QPoint grabbed = editor.handle(1);
        const double reach = 72 * editor.view->view().camera.pixelSizeAt({-200, 0, 60});
        const QPoint released = editor.pixel({-200, reach + 200, 60});
        QTest::mousePress(editor.view, Qt::LeftButton, {}, grabbed);
        test::moveMouse(editor.view, released);
        QTRY_VERIFY(preview->review()->flight.hits.empty());
        QTest::keyClick(editor.view, Qt::Key_Escape);
        QTest::mouseRelease(editor.view, Qt::LeftButton, {}, released);
        QVERIFY(editor.project() == project);

        test::drag(editor.view, grabbed, released);
        QVERIFY(editor.only<Launcher>().location == (Point{-200, 200, 60}));
        picture = editor.view->picture();
        QVERIFY(!isColourful(picture, onOldPath) && isColourful(picture, onNewPath));
        QCOMPARE(editor.document.history().count(), 1);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isColourful(editor.view->picture(), onOldPath));
    }

    void theAimCanBeDraggedAndARowFramesItsHit()
    {
        LevelEditor editor(levelWith(AssetKind::Launcher, {-200, 0, 200}), "bounce");
        test::drag(editor.view, editor.view->tools().aimLine()->p2().toPoint(), editor.pixel({0, 200, 0}),
                   Qt::ShiftModifier);
        VERIFY_NEAR(editor.only<Launcher>().rotation.yaw, 45, 1);
        VERIFY_NEAR(editor.only<Launcher>().rotation.pitch, -35.26, 1);
        editor.view->picture();
        auto *table = editor.find<ResultTable>({"hits"});
        editor.find<QTabWidget>()->setCurrentWidget(table);
        test::click(table->viewport(), table->visualRect(table->model()->index(0, 1)).center());
        QCOMPARE(table->model()->index(0, 5).data().toString(), "Floor");
        VERIFY_NEAR((editor.view->view().camera.target
                     - editor.find<BouncePreview>()->review()->flight.hits[0].contact.location)
                        .norm(),
                    0, 1e-6);
    }

    void shapesArePickedTurnedScaledAndDropped()
    {
        LevelEditor editor(levelWith(AssetKind::Launcher, {-500, 0, 60}), "bounce");
        const auto crate = [&] { return *editor.project().findNamed<Shape>("Crate"); };
        test::click(editor.view, editor.pixel({440, 0, 110}));
        QCOMPARE(editor.document.selection().current(), crate().id);
        editor.view->setFocus();
        editor.press(Qt::Key_R);
        const double reach = 72 * editor.view->view().camera.pixelSizeAt({440, 0, 0});
        test::drag(editor.view, editor.handle(2), editor.pixel({440, 0, 2 * reach}));
        QVERIFY(crate().size == (Point{80, 200, 220}));
        editor.press(Qt::Key_E);
        test::drag(editor.view, editor.handle(2, 5), editor.handle(2, 10));
        QVERIFY(crate().rotation == (Rotator{0, 30, 0}));
        editor.press(Qt::Key_W);
        test::drag(editor.view, editor.handle(2), editor.pixel({440, 0, reach + 100}));
        QCOMPARE(crate().location.z, 100.0);
        editor.press(Qt::Key_End);
        QCOMPARE(crate().location.z, 0.0);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.project().all<Shape>().size(), 1U);
    }

    void zoomKeepsThePointUnderTheCursorAndTheCutOpensARoof()
    {
        Project project = test::TestLevel()
                              .box({-600, -600, -20}, {900, 600, 0}, "Floor")
                              .box({-600, -600, 300}, {900, 600, 320}, "Roof")
                              .project;
        LevelEditor editor(project, "bounce");
        for (const Projection projection : {Projection::Perspective, Projection::Top}) {
            editor.view->changeView([=](ViewState &state) { state.camera.projection = projection; });
            const QPointF cursor = *editor.view->view().camera.project({100, 50, 320});
            QWheelEvent wheel(cursor, cursor, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            const double before = editor.view->view().camera.pixelSizeAt({100, 50, 320});
            QCoreApplication::sendEvent(editor.view, &wheel);
            QVERIFY(editor.view->view().camera.pixelSizeAt({100, 50, 320}) < before);
            QVERIFY(QLineF(cursor, *editor.view->view().camera.project({100, 50, 320})).length() < 0.01);
        }
        QCOMPARE(editor.view->tools().assetAt(editor.pixel({0, 0, 0})), project.findNamed<Shape>("Roof")->id);
        editor.clickButton({"cut"});
        editor.type({"cutHeight"}, "200");
        QCOMPARE(editor.view->tools().assetAt(editor.pixel({0, 0, 0})), project.findNamed<Shape>("Floor")->id);
    }

    void draggingACharacterChangesItsVerdict()
    {
        LevelEditor editor(levelWith(AssetKind::Character, {0, 0, 0}), "climb");
        VERIFY_CONTAINS(editor.captions(), "No vault: there is nothing 100 cm ahead");
        test::drag(editor.view, editor.pixel({0, 0, 0}), editor.pixel({330, 0, 0}));
        VERIFY_CONTAINS(editor.captions(), "Vault: from Crate at height 110 cm");
        VERIFY_NEAR(editor.find<ClimbPreview>()->outcome()->review.climber.centre.z(), 98, 1e-6);
        test::drag(editor.view, editor.pixel(toVector(editor.only<Character>().location)), editor.pixel({440, 0, 110}));
        QCOMPARE(editor.only<Character>().location.z, 110.0);
        editor.push("compactPreset");
        VERIFY_CONTAINS(editor.captions(), "nothing 80 cm ahead");
    }

    void copiedFramesShowTheSceneInAnOrdinaryWidget()
    {
        const Presentation usual = chosenPresentation();
        const auto restore = qScopeGuard([=] { choosePresentation(usual); });
        choosePresentation(Presentation::CopiedFrames);
        LevelEditor editor(levelWith(AssetKind::Launcher, {-200, 0, 60}), "bounce");
        const auto shown = [&] { return editor.view->grab().toImage().convertToFormat(QImage::Format_RGB32); };
        const QPoint floor = editor.pixel({200, 400, 0});
        QTRY_VERIFY(shown().pixelColor(floor).lightness() > 60);
        const QImage before = shown();
        test::drag(editor.view, {20, 200}, {120, 220});
        const QImage after = editor.view->picture();
        QVERIFY(after != before);
        QTRY_COMPARE(shown(), after);
    }

    void draggingASpawnerChangesWhoIsPlaced()
    {
        LevelEditor editor(levelWith(AssetKind::Spawner, {0, 0, 50}), "squad");
        VERIFY_CONTAINS(editor.captions(), "Placed all 6.");
        // The default unit type is sandy. Its rings, and the floor behind it, are bluish.
        const QImage picture = editor.view->picture();
        const auto isSandy = [&](int height) {
            const QColor colour = picture.pixelColor(editor.pixel({-89, 89, double(height)}));
            return colour.red() > colour.blue() + 30;
        };
        QVERIFY(std::ranges::count_if(std::views::iota(40, 140), isSandy) > 30);
        test::drag(editor.view, editor.pixel({0, 0, 50}),
                   editor.pixel({0, 0, 50}) + editor.pixel({0, 560, 0}) - editor.pixel({0, 0, 0}));
        VERIFY_CONTAINS(editor.captions(),
                        "Placed 2 of 6. No ground at cell 3, so the rest were dropped. Robust rules place all 6.");
        QCOMPARE(editor.only<Spawner>().location.z, 50.0);
        editor.clickButton({"previousCell"});
        QCOMPARE(editor.find<SquadPreview>()->currentCell(), 2U);
        editor.push("addGroup");
        editor.type({"group2", "count"}, "4");
        editor.clickButton({"group2", "raiseGroup"});
        editor.clickButton({"group2", "removeGroup"});
        QCOMPARE(editor.only<Spawner>().groups.size(), 1U);
        QCOMPARE(editor.only<Spawner>().groups[0].count, 4);
    }

    void aMeshIsReimportedAndLocatedWithoutLoss()
    {
        const QTemporaryDir folder;
        const auto writeFloor = [&](const QString &name, double height) {
            return test::writeBytes(folder.filePath(name),
                                    test::TestLevel().box({-900, -900, -99}, {900, 900, height}).objText());
        };
        LevelEditor editor({}, "recoil");
        const auto floorHeight = [&] { return editor.find<LevelSession>()->scene().world().bounds().high.z(); };
        editor.dropFile(writeFloor("a.obj", 0));
        QTRY_VERIFY(editor.view->isVisible());
        editor.find<QAction>({"add_launchers"})->trigger();
        VERIFY_NEAR(editor.only<Launcher>().location.z, 150, 1e-3);
        editor.clickAsset(editor.only<LevelMesh>().id);
        const Project placed = editor.project();
        writeFloor("a.obj", 50);
        editor.push("reimport");
        QCOMPARE(floorHeight(), 50.0);
        QVERIFY(editor.project() == placed);

        VERIFY_OK(editor.document.saveAs(folder.filePath("p.dryfire")));
        QVERIFY(QFile::remove(folder.filePath("a.obj")));
        VERIFY_OK(editor.document.open(folder.filePath("p.dryfire")));
        VERIFY_CONTAINS(editor.captions(), "a is left out");
        QVERIFY(test::haveSameContent(editor.project(), placed));
        editor.clickAsset(editor.only<LevelMesh>().id);
        test::chooseInNextFileDialog(writeFloor("b.obj", 25));
        editor.push("locate");
        QCOMPARE(floorHeight(), 25.0);
    }

    void aSurveyListsBadSpotsAndMovesTheCharacterOnlyWhenAsked()
    {
        Project project = levelWith(AssetKind::Character, {-300, 0, 0});
        Shape wall = startingShape(ShapeForm::Box);
        wall.location = {560, 0, 0};
        wall.size = {20, 600, 300};
        project.add(wall);
        LevelEditor editor(project, "climb");
        auto *runner = editor.find<ClimbPreview>()->findChild<SurveyRunner *>();
        QWidget *panel = editor.window.findChildren<SurveyPanel *>().at(1);
        editor.find<QTabWidget>()->setCurrentWidget(panel);
        editor.push("climbMap");
        QTRY_VERIFY(runner->report() && !runner->isRunning());
        const SurveyReport *report = runner->report();
        auto *table = panel->findChild<ResultTable *>();
        const Project before = editor.project();
        test::click(table->viewport(), table->visualRect(table->model()->index(0, 1)).center());
        QVERIFY(editor.project() == before);
        editor.press(Qt::Key_Return);
        editor.view->picture();
        QVERIFY(!editor.find<ClimbPreview>()->outcome()->review.warnings.empty());
        QVERIFY(runner->report() == report && !runner->isRunning());
    }

    void actorsArePasted()
    {
        LevelEditor editor({}, "squad");
        QGuiApplication::clipboard()->setText(
            "Begin Map\nBegin Actor Name=A\nBegin Object "
            "Name=\"M\"\nStaticMesh=StaticMesh'\"/Engine/BasicShapes/Sphere.Sphere\"'\nEnd Object\nEnd Actor\nEnd Map");
        editor.view->setFocus();
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.project().all<Shape>().size(), 1U);
        QCOMPARE(editor.only<Shape>().form, ShapeForm::Sphere);
    }

    void screenshotsWorkWithAndWithoutOpenGL()
    {
        const QTemporaryDir folder;
        const auto brightnessOfView = [&](const QStringList &more) {
            const test::ProgramRun run = test::runProgram(
                "dryfire", QStringList{"--workspace", "bounce", "--screenshot", folder.filePath("s.png")} + more);
            const QImage picture(folder.filePath("s.png"));
            return run.exitCode == 0 ? picture
                                           .copy(QRect(picture.size().width() * 0.35, picture.height() * 0.3,
                                                       picture.width() * 0.3, picture.height() * 0.3))
                                           .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                           .pixelColor(0, 0)
                                           .value()
                                     : -1;
        };
        QVERIFY(brightnessOfView({}) > 60);
        VERIFY_NEAR(brightnessOfView({"-platform", "offscreen"}), 33, 10);
    }
};

REGISTER_TEST(LevelWorkspacesTest)

} // namespace dryfire

#include "LevelWorkspacesTest.moc"

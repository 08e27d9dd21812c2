#include "app/editor/ProjectFiles.h"
#include "core/analysis/drawing/PlanDrawing.h"
#include "core/model/AuditAssets.h"
#include "core/world/ConvexSolid.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/common/NumberField.h"
#include "widgets/document/LevelSession.h"
#include "widgets/panels/AssetTree.h"
#include "widgets/viewport/ClearView.h"
#include "widgets/viewport/Viewport.h"

#include <QTabBar>
#include <QTemporaryDir>

namespace dryfire {

class BlockoutHabitsTest : public QObject
{
    Q_OBJECT

    /// A crate stands on a floor, near a launcher.
    static Project yard()
    {
        Project project = test::TestLevel().floor().box({200, -50, 0}, {300, 50, 100}, "Crate").project;
        Launcher launcher;
        launcher.name = "Throw";
        launcher.location = {0, 0, 150};
        project.add(launcher);
        return project;
    }

    static Viewport &showCrate(test::Editor &editor)
    {
        editor.window.showWorkspace("bounce");
        editor.document.select(Selection::of(editor.project().findNamed<Shape>("Crate")->id));
        Viewport &viewport = editor.window.viewport();
        viewport.setFocus();
        viewport.frameSelection();
        viewport.picture();
        return viewport;
    }

private slots:
    void shapesArePastedIntoAnotherProject()
    {
        test::Editor editor(yard());
        showCrate(editor);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.document.reset({});
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.project().all<Shape>().size(), 1U);
        QCOMPARE(editor.project().findNamed<Shape>("Crate")->location, (Point{250, 0, 0}));
    }

    void altDragsACopyInOneUndoStep()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        const QPoint tip = viewport.tools().gizmo()->handles().back().outline.back().toPoint();
        test::drag(&viewport, tip, tip + QPoint(60, 40), Qt::AltModifier);
        QCOMPARE(editor.project().findNamed<Shape>("Crate")->location, (Point{250, 0, 0}));
        QVERIFY(editor.project().findNamed<Shape>("Crate_2")->location != (Point{250, 0, 0}));
        editor.document.undo();
        QCOMPARE(editor.project().all<Shape>().size(), 2U);
    }

    void oneFaceOfABoxMovesAlone()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        viewport.changeView([](ViewState &view) {
            view.mode = GizmoMode::Scale;
            view.camera = {.target = {250, 0, 50}, .distance = 700, .facing = {-30, 70, 0}, .size = view.camera.size};
        });
        const std::vector<GizmoHandle> handles = viewport.tools().gizmo()->handles();
        const QPointF grip = std::ranges::find(handles, GizmoHandle::Part::LowFace, &GizmoHandle::part)->outline.back();
        const Camera &camera = viewport.view().camera;
        const QPointF travel = camera.project({140, 0, 50}).value() - camera.project({200, 0, 50}).value();
        test::drag(&viewport, grip.toPoint(), (grip + travel).toPoint());
        const Shape &crate = *editor.project().findNamed<Shape>("Crate");
        QCOMPARE(crate.size, (Point{160, 100, 100}));
        QCOMPARE(crate.location, (Point{220, 0, 0}));
    }

    void keysWorkWhereverTheFocusIs()
    {
        test::Editor editor(yard());
        const Viewport &viewport = showCrate(editor);
        editor.find<AssetTree>()->setFocus();
        editor.press(Qt::Key_J, Qt::AltModifier);
        QCOMPARE(viewport.view().camera.projection, Projection::Top);
        editor.find<QTabBar>({"bottom", {}})->setFocus();
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(editor.project().findNamed<Shape>("Crate_2"));
    }

    void aNewNoteTakesWhatIsTypedNext()
    {
        test::Editor editor(yard());
        editor.window.showWorkspace("audit");
        editor.find<QAction>({"add_notes"})->trigger();
        QTRY_COMPARE(editor.window.focusWidget()->objectName(), "text");
        QTest::keyClicks(editor.window.focusWidget(), "wall");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.project().all<Note>().front()->text, "wall");
    }

    void detailsShowsOnlyWhatIsSearchedFor()
    {
        test::Editor editor(yard());
        showCrate(editor);
        QVERIFY(editor.find<QWidget>({"details", "location"}));
        editor.type({"searchSettings"}, "SIZ");
        QVERIFY(editor.find<QWidget>({"details", "size"}));
        QVERIFY(!editor.find<QWidget>({"details", "location"}));
    }

    void anAutomaticCutEndsWithTheNextFraming()
    {
        Project project = yard();
        Shape roof;
        roof.location = {0, 0, 300};
        roof.size = {20'000, 20'000, 20};
        const AssetId roofId = project.add(roof);
        test::Editor editor(project);
        Viewport &viewport = showCrate(editor);
        emit editor.find<BouncePreview>()->framingWanted(Bounds::around({250, 0, 50}, Vector::Constant(2000)));
        QVERIFY(viewport.view().cutHeight);
        editor.document.select(Selection::of(roofId));
        viewport.frameSelection();
        QVERIFY(!viewport.view().cutHeight);
    }

    void aNewShapeLandsOnTheSnapGrid()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        viewport.changeView([](ViewState &view) { view.snapping.length = 50; });
        viewport.tools().add({}, {23, double(viewport.height() - 17)},
                             [](Project &project) { return project.add(startingShape(ShapeForm::Box)); });
        const Point at = editor.project().find<Shape>(editor.document.selection().current())->location;
        QCOMPARE((Point{std::fmod(at.x, 50), std::fmod(at.y, 50), at.z}), Point());
    }

    void fFramesFromANumberField()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        viewport.changeView([](ViewState &view) { view.camera.target = {9000, 9000, 0}; });
        editor.find<NumberField>({"details", {}})->setFocus();
        editor.press(Qt::Key_F);
        VERIFY_AT(viewport.view().camera.target, 250, 0, 50, 1e-6);
    }

    void aBookmarkBringsBackTheCameraAndTheCut()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        viewport.changeView([](ViewState &view) { view.cutHeight = 70; });
        editor.press(Qt::Key_B, Qt::ControlModifier);
        viewport.changeView(
            [](ViewState &view) { view = {{.camera = {.target = {9000, 0, 0}, .size = view.camera.size}}}; });
        editor.press(Qt::Key_1);
        VERIFY_AT(viewport.view().camera.target, 250, 0, 50, 1e-6);
        QCOMPARE(viewport.view().cutHeight, std::optional(70.0));
    }

    void aProjectReopensWhereItWasLeft()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Yard.dryfire");
        {
            test::Editor editor(yard());
            VERIFY_OK(editor.document.saveAs(path));
            showCrate(editor).changeView([](ViewState &view) {
                view.cutHeight = 70;
                view.camera.projection = Projection::Top;
            });
            editor.window.close();
        }
        test::Editor editor({});
        editor.window.files().open(path);
        editor.window.viewport().picture();
        const ViewState &view = editor.window.viewport().view();
        QCOMPARE(editor.window.workspaceKey(), "bounce");
        QCOMPARE(view.camera.projection, Projection::Top);
        QCOMPARE(view.cutHeight, std::optional(70.0));
        VERIFY_AT(view.camera.target, 250, 0, 50, 1e-6);
        QVERIFY(!editor.document.isModified());
    }

    void aDragInTheThrowersViewAims()
    {
        test::Editor editor(yard());
        Viewport &viewport = showCrate(editor);
        editor.clickButton({"throwersView"});
        test::drag(&viewport, {200, 200}, {300, 150});
        QCOMPARE(editor.project().findNamed<Launcher>("Throw")->rotation, (Rotator{5, 10, 0}));
        editor.press(Qt::Key_Escape);
        QVERIFY(!viewport.view().isThrowersView);
    }

    void framingLooksPastTheWallsOfARoom()
    {
        Project project = test::TestLevel().room({-300, -300, 0}, {300, 300, 400}).project;
        Character character;
        character.name = "Player";
        project.add(character);
        test::Editor editor(project);
        editor.window.showWorkspace("climb");
        Viewport &viewport = editor.window.viewport();
        viewport.frameSelection();
        QVERIFY(!viewport.view().isHidden(*editor.window.level().scene().level, {0, 0, 80}));
    }

    void framingLeavesAnInvisibleCeilingThatTheCameraIsIn()
    {
        const Bounds ceiling{{-9000, -9000, 300}, {9000, 9000, 9000}};
        Level level;
        level.collision = World(std::vector<Body>{
            {.collider = std::make_shared<BoxSolid>(ceiling), .blocking = {channels::drawnAsInvisibleWall}}});
        level.visible = level.collision.on({channels::drawnAsInvisibleWall});
        const Vector subject(0, 0, 100);
        const Bounds surroundings = Bounds::around(subject, {600, 600, 100});
        Viewpoint view{.camera = {.facing = {-50, 0, 0}, .size = {800, 600}}};
        view.camera.frame(surroundings);
        QVERIFY(view.isHidden(level, subject));
        frameInClearSight(view, level, surroundings, {subject});
        QVERIFY(view.cutHeight.value_or(ceiling.low.z()) < ceiling.low.z());
    }

    void aZoneHidesNothing()
    {
        Project project = yard();
        const AssetId crate = project.findNamed<Shape>("Crate")->id;
        const Viewpoint view{
            .camera = {.target = {250, 0, 10}, .distance = 900, .facing = {-50, 0, 0}, .size = {800, 600}}};
        QVERIFY(view.isHidden(*sceneOf(project).level, view.camera.target));
        project.update<Shape>(crate, [](Shape &zone) { zone.collides = false; });
        QVERIFY(!view.isHidden(*sceneOf(project).level, view.camera.target));
    }

    void aPlanShowsWallsAndLeavesDoorwaysOpen()
    {
        const Scene scene = test::TestLevel()
                                .floor()
                                .box({0, 0, 0}, {20, 300, 300})
                                .box({0, 400, 0}, {20, 600, 300})
                                .box({0, 300, 210}, {20, 400, 300})
                                .scene();
        const DrawList plan = drawCutFaces(LevelDrawer().draw(scene.level, {}, 1).fixedSolids, 160);
        double outline = 0;
        for (const DrawnLine &line : plan.lines)
            outline += (line.to - line.from).norm();
        VERIFY_NEAR(outline, 2 * (20 + 300) + 2 * (20 + 200), 1e-6);
        double area = 0;
        for (const Triangle &face : plan.fixedSolids.at(0)->at(0).mesh->triangles())
            area += cross(face.b - face.a, face.c - face.a).norm() / 2;
        VERIFY_NEAR(area, 20 * 500, 1e-6);
    }
};

REGISTER_TEST(BlockoutHabitsTest)

} // namespace dryfire

#include "BlockoutHabitsTest.moc"

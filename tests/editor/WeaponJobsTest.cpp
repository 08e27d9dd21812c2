#include "core/analysis/spray/Solver.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/balance/WeaponTable.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/document/FieldEdits.h"
#include "widgets/spray/KickTimeline.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace dryfire {

class WeaponJobsTest : public QObject
{
    Q_OBJECT

    static std::vector<Rotator> holesOf(const test::Editor &editor)
    {
        return editor.find<RecoilPreview>()->spray().holes();
    }
    static QPoint holeOf(const test::Editor &editor, std::size_t hole)
    {
        return editor.wall()->holePosition(hole).toPoint();
    }

    static void showTab(const test::Editor &editor, QWidget *page)
    {
        editor.find<QTabWidget>()->setCurrentWidget(page);
    }

    static void choose(QComboBox *combo, const QString &text)
    {
        combo->setCurrentText(text);
        emit combo->activated(combo->currentIndex());
    }

    /// Adds "Weapon.Wild", which fires faster than the test weapon and has a wide spread.
    static Project twoWeapons()
    {
        Project project = test::curveWeaponProject("pitch_scale=0.2");
        Weapon wild = test::firstWeapon(project);
        wild.name = "Weapon.Wild";
        wild.fireRate = 1000;
        wild.spread.model = SpreadModel::Stance;
        wild.spread.stance = {.aiming = 2, .hip = 2, .walking = 0, .perShot = 0};
        wild.pitchCurve = duplicateAsset(project, wild.pitchCurve);
        project.add(wild);
        return project;
    }

private slots:
    void theChartShowsWhereTheOtherWeaponStartsToWin()
    {
        const test::Editor editor(twoWeapons());
        choose(editor.find<QComboBox>({"compared"}), "Weapon.Wild");
        showTab(editor, editor.find<QWidget>({"balanceTab"}));
        editor.window.balance().finish();
        const QString verdicts = editor.find<QLabel>({"balanceTab", "verdicts"})->text();
        QVERIFY2(verdicts.startsWith("Weapon.Wild wins from 2.5 to "), qPrintable(verdicts));
        VERIFY_CONTAINS(verdicts, "Weapon.Test wins from ");
    }

    void aPastedSheetIsPreviewedAndIsOneUndoStep()
    {
        test::Editor editor(twoWeapons());
        editor.window.showWorkspace("balance");
        const Project before = editor.project();
        QGuiApplication::clipboard()->setText(
            "Weapon\tMagazine\tFire rate\nWeapon.Wild\t17\t900\nWeapon.Test\t30\t450\n");
        int previewed = 0;
        test::onNextDialog([&](QWidget *dialog) {
            previewed = dialog->findChild<QTableView *>("sheetChanges")->model()->rowCount();
            static_cast<QDialog *>(dialog)->accept();
        });
        editor.find<QAction>({"pasteWeapons"})->trigger();
        QCOMPARE(previewed, 3);
        QCOMPARE(editor.project().findNamed<Weapon>("Weapon.Wild")->magazine, 17);
        QCOMPARE(editor.weapon().fireRate, 450.0);
        editor.document.undo();
        QVERIFY(test::haveSameContent(editor.project(), before));
    }

    void anotherStudiosCurveBecomesAWeaponAndGetsTheChange()
    {
        Project project;
        const AssetId vertical = test::addFloatCurve(project, "AK_Vertical", {{0, 0}, {3, 15}});
        test::addFloatCurve(project, "AK_Horizontal", {{0, 0}, {3, 3}});
        const test::Editor editor(project);
        editor.clickAsset(vertical);
        test::onNextDialog([](QWidget *dialog) {
            auto *readings = dialog->findChild<QListWidget *>();
            readings->setCurrentItem(readings->findItems("Position by 0.1 a shot", Qt::MatchStartsWith).at(0));
            static_cast<QDialog *>(dialog)->accept();
        });
        editor.find<QPushButton>({"readCurve"})->click();
        VERIFY_NEAR(holesOf(editor).at(10).pitch, 5, 1e-5);
        VERIFY_NEAR(holesOf(editor).at(10).yaw, 1, 1e-5);

        test::drag(editor.wall(), holeOf(editor, 10), editor.wall()->tools().pixelOf({6, -2}).toPoint());
        VERIFY_NEAR(editor.curve("AK_Vertical").channels[0].evaluate(1), 6, 0.1);
        VERIFY_NEAR(editor.curve("AK_Horizontal").channels[0].evaluate(1), -2, 0.1);
    }

    void variantsJoinTheChartAndFollowADrag()
    {
        test::Editor editor(twoWeapons());
        BalanceSession &balance = editor.window.balance();
        editor.window.showWorkspace("balance");
        auto *menu = editor.find<QMenu>({"addVariants"});
        emit menu->aboutToShow();
        menu->actions().constLast()->trigger();
        editor.type({"pitch_recoil"}, "0.5");
        balance.finish();
        QCOMPARE(balance.results().size(), 4U);
        const std::vector<WeaponBalance> before = balance.results();
        QVERIFY(before[1].ranges.back().hitRate > before[0].ranges.back().hitRate);

        editor.window.showWorkspace("recoil");
        editor.clickAsset(editor.weapon().id);
        showTab(editor, editor.find<QWidget>({"balanceTab"}));
        const QPoint from = holeOf(editor, 20);
        QTest::mousePress(editor.wall(), Qt::LeftButton, {}, from);
        test::moveMouse(editor.wall(), from + QPoint(60, 0));
        QTRY_VERIFY(balance.results()[1] != before[1]);
        QTRY_VERIFY(balance.isRefined());
        QVERIFY(editor.document.isDragging() && balance.results()[2] == before[2]);
        QTest::mouseRelease(editor.wall(), Qt::LeftButton, {}, from + QPoint(60, 0));
    }

    void theTableEditsSortsAndCopies()
    {
        test::Editor editor(twoWeapons());
        editor.window.showWorkspace("balance");
        auto *table = editor.find<WeaponTable>();
        table->selectAll();
        table->model()->setData(table->model()->index(0, 1), "*=0.5");
        table->sortByColumn(1, Qt::DescendingOrder);
        editor.find<QAction>({"copyWeapons"})->trigger();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Wins (%)\nWeapon.Wild\t500\t30\t25\t");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\nWeapon.Test\t300\t");
    }

    void anEditChangesAllThatIsSelected()
    {
        test::Editor editor(twoWeapons());
        const std::vector<const Weapon *> weapons = editor.project().all<Weapon>();
        editor.document.select({{weapons[1]->id, weapons[0]->id}});
        editor.type({"fire_rate"}, "+=50");
        editor.type({"magazine"}, "12");
        QCOMPARE(assetsEditedWith(editor.project(), editor.document.selection(), editor.weapon().id,
                                  *assetType(AssetKind::Weapon).field("game_tag"))
                     .size(),
                 1U);
        QCOMPARE(editor.weapon().fireRate, 650.0);
        QCOMPARE(editor.project().all<Weapon>()[1]->fireRate, 1050.0);
        QCOMPARE(editor.project().all<Weapon>()[1]->magazine, 12);

        editor.document.select({{editor.weapon().id}, editor.weapon().pitchCurve, {{0, 0}, {0, 1}}});
        editor.type({"patternEditor", "keyValue"}, "+=2");
        editor.type({"patternEditor", "keyTime"}, "*=3");
        QVERIFY(editor.curve("Line").channels[0].keys == test::linearCurve({{0, 2}, {3, 12}}).keys);
    }

    void aHeatCurveIsMadeAndEditedInTheLowerEditor()
    {
        const test::Editor editor(test::withSettings(test::weaponProject(), "spread=heat spread_aiming=0.5"));
        editor.find<QAction>({"new_spread_angle"})->trigger();
        QCOMPARE(editor.find<QComboBox>({"kickEditor", "curveChoice"})->currentText(), "Spread");
        editor.type({"kickEditor", "keyValue"}, "2");
        editor.find<QAction>({"recoilView", "stanceAiming"})->trigger();
        VERIFY_NEAR(editor.find<RecoilPreview>()->spray().shots[0].spread, 1, 1e-6);
    }

    void scalingPivotsOnThePointOfAim()
    {
        const test::Editor editor(test::weaponProject());
        const std::vector<Rotator> before = holesOf(editor);
        editor.find<RecoilPreview>()->selectHoles({1, 2, 3, 4, 5, 6, 7, 8, 9});
        const QPointF grip = editor.wall()->tools().grips().at(0);
        test::drag(editor.wall(), grip.toPoint(), ((grip + holeOf(editor, 0)) / 2).toPoint(), Qt::ShiftModifier);
        for (std::size_t hole = 1; hole < before.size(); ++hole)
            VERIFY_NEAR(holesOf(editor)[hole].pitch / before[hole].pitch, 0.5, 0.011);
    }

    void mirroringTakesInTheKeysBeyondTheMagazine()
    {
        const test::Editor editor(test::weaponProject(16, 10));
        const auto longBurst = [&] {
            return fireWeapon(editor.project(), editor.weapon(), {steadyFire(25, 600)}).holes();
        };
        std::vector<Rotator> mirrored = longBurst();
        for (Rotator &hole : mirrored)
            hole.yaw = -hole.yaw;
        editor.clickButton({"mirror"});
        VERIFY_NEAR(test::worstGap(longBurst(), mirrored), 0, solveTolerance);
    }

    void aStrokeContinuesFromOneSelectedHole()
    {
        const test::Editor editor(test::weaponProject());
        const std::vector<Rotator> before = holesOf(editor);
        editor.find<RecoilPreview>()->selectHoles({4});
        editor.clickButton({"strokeTool"});
        test::drag(editor.wall(), holeOf(editor, 4), holeOf(editor, 4) + QPoint(50, 0));
        VERIFY_NEAR(holesOf(editor)[4].yaw, before[4].yaw, solveTolerance);
        VERIFY_NEAR(holesOf(editor)[9].pitch, before[4].pitch, 0.1);
    }

    void renamingTheKickSolvesNothing()
    {
        test::Editor editor(test::withSettings(test::weaponProject(), "keep=holes"));
        const VectorCurve before = editor.curve("Pattern");
        editor.document.edit(
            {}, [&](EditState &state) { test::require(renameAsset(state.project, editor.weapon().kick, "Other")); });
        QVERIFY(editor.curve("Pattern") == before);
    }

    void aKeyEditLeavesAnotherWeaponsPatternAlone()
    {
        Project project = test::weaponProject();
        const AssetId copy = duplicateAsset(project, test::firstWeapon(project).id);
        const test::Editor editor(project);
        const VectorCurve before = editor.curve("Pattern");
        editor.clickAsset(copy);
        test::drag(editor.patternGraph(), test::pixelOf(editor.patternGraph(), 1, 0.5),
                   test::pixelOf(editor.patternGraph(), 1, 0.2));
        QVERIFY(editor.curve("Pattern") == before);
        VERIFY_NEAR(curveOf(editor.project(), editor.project().find<Weapon>(copy)->pattern)->channels[0].keys[1].value,
                    0.2, 0.02);
    }

    void aHitIsDraggedAndTheComparedWeaponFollowsTheScript()
    {
        Project project = twoWeapons();
        TriggerScript script;
        script.name = "Script";
        script.steps = "fire 5, hit at 0.2 from left";
        script.punch = createAsset(project, AssetKind::AimPunch);
        const AssetId id = project.add(script);
        const test::Editor editor(project);
        editor.clickAsset(id);
        choose(editor.find<QComboBox>({"compared"}), "Weapon.Wild");
        QCOMPARE(editor.find<RecoilPreview>()->comparison().value_or(RecoilPreview::Comparison()).holes.size(), 5U);
        auto *timeline = editor.find<KickTimeline>();
        test::drag(timeline, test::pixelOf(timeline, 0.2, 0), test::pixelOf(timeline, 0.35, 0));
        VERIFY_NEAR(editor.find<RecoilPreview>()->plan().hits.at(0).time, 0.35, 0.01);
        VERIFY_CONTAINS(editor.project().find<TriggerScript>(id)->steps.c_str(), " from left");
    }

    void theRangeFillsTheWindowUntilItIsLeft()
    {
        const test::Editor editor(test::weaponProject());
        editor.clickButton({"firingRange"});
        editor.find<QAction>({"fillWindow"})->trigger();
        QVERIFY(!editor.find<QDockWidget>({"details"})->isVisible() && !editor.patternGraph()->isVisible());
        editor.find<QAction>({"firingRange"})->trigger();
        QVERIFY(editor.find<QDockWidget>({"details"})->isVisible() && editor.patternGraph()->isVisible());
    }
};

REGISTER_TEST(WeaponJobsTest)

} // namespace dryfire

#include "WeaponJobsTest.moc"

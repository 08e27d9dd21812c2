#include "core/analysis/spray/WallProjection.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/KickTimeline.h"
#include "widgets/viewport/FiringRange.h"
#include "widgets/viewport/Viewport.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace dryfire {

class SprayJobsTest : public QObject
{
    Q_OBJECT

    struct SprayEditor : test::Editor
    {
        SprayEditor()
            : Editor(smg())
        {
        }

        static Project smg()
        {
            Project project = test::weaponProject(16, 30);
            project.update<Weapon>(project.all<Weapon>().front()->id, [](Weapon &weapon) {
                weapon.fireRate = 750;
                weapon.recoil.loopStart = 14;
                weapon.recoil.loopEnd = 16;
            });
            return project;
        }

        std::vector<Rotator> holes() const { return fireMagazine(project(), weapon()).holes(); }
        QPoint pixel(const Rotator &aim) const { return wall()->tools().pixelOf(aim).toPoint(); }
        QPoint hole(std::size_t index) const { return wall()->holePosition(index).toPoint(); }

        void keepHoles() const { QTest::keyClick(find<QComboBox>({"keep"}), Qt::Key_Down); }

        void verifyHoles(const std::vector<Rotator> &expected) const
        {
            for (std::size_t shot = 0; shot < expected.size(); ++shot)
                VERIFY_NEAR(
                    std::hypot(holes()[shot].pitch - expected[shot].pitch, holes()[shot].yaw - expected[shot].yaw), 0,
                    1e-3);
        }
    };

private slots:
    void eightEasyShotsThenAHookLeft()
    {
        SprayEditor editor;
        for (std::size_t shot = 1; shot < 8; ++shot)
            test::drag(editor.wall(), editor.hole(shot), editor.pixel(aimAtWallPoint({0, 3.0 * double(shot)}, 2000)));
        test::drag(editor.wall(), editor.hole(8), editor.pixel({1, -1.5}));
        for (std::size_t shot = 0; shot < 8; ++shot) {
            const WallPoint point = wallPoint(editor.holes()[shot], 2000);
            QVERIFY(std::abs(point.right) < 22.5 && std::abs(point.up) < 22.5 + 2);
        }
        VERIFY_NEAR(editor.holes()[8].yaw, -1.5, 0.06);
        QCOMPARE(editor.document.history().count(), 8);
    }

    void aFasterLongerWeaponKeepsItsShapeAndItsLoop()
    {
        SprayEditor editor;
        const std::vector<Rotator> before = editor.holes();
        editor.keepHoles();
        // By way of a rate at which nothing can be solved.
        editor.type({"fire_rate"}, "90");
        editor.type({"fire_rate"}, "750");
        editor.type({"fire_rate"}, "900");
        editor.type({"magazine"}, "45");
        QCOMPARE(editor.holes().size(), 45U);
        editor.verifyHoles(before);
        for (std::size_t shot = 30; shot < 45; ++shot)
            VERIFY_NEAR(editor.holes()[shot].pitch, before[shot % 2 == 0 ? 28 : 29].pitch, 0.02);
    }

    void theKickChangesWhileTheHolesStay()
    {
        SprayEditor editor;
        const std::vector<Rotator> before = editor.holes();
        const Rotator between = editor.find<RecoilPreview>()->spray().aimAt(0.04);
        editor.keepHoles();
        test::drag(editor.kickGraph(), test::pixelOf(editor.kickGraph(), 0.2, -1),
                   test::pixelOf(editor.kickGraph(), 0.08, -1), Qt::ShiftModifier);
        editor.verifyHoles(before);
        QVERIFY(editor.find<RecoilPreview>()->spray().aimAt(0.04).pitch > 1.5 * between.pitch);
        editor.find<QMenu>({"shapes"})->actions().at(2)->trigger();
        for (const double time : {0.03, 0.08, 0.2, 0.3, 0.5, 0.68}) {
            // The pitch of this kick is negative, so the circle of radius 0.5 lies about pitch -0.5 and yaw 0.5.
            const Rotator point = evaluateRotator(editor.curve("Kick"), time);
            VERIFY_NEAR(std::hypot(point.pitch + 0.5, point.yaw - 0.5), 0.5, 0.04);
        }
        editor.verifyHoles(before);
        for (const CurveKey &key : editor.curve("Pattern").channels[1].keys)
            QVERIFY(std::abs(key.value) < 1);

        editor.clickButton({"firingRange"});
        auto *range = editor.find<FiringRange>();
        QTest::keyPress(range, Qt::Key_F);
        QTRY_VERIFY(range->session().holes().size() > 3);
        QVERIFY(range->session().aim().pitch > 0.3);
    }

    void holesAreTypedDrawnMirroredAndDeleted()
    {
        SprayEditor editor;
        test::click(editor.wall(), editor.hole(3));
        editor.clickButton({"follow"});
        const Rotator next = editor.holes()[4];
        editor.type({"holeYaw"}, "-1.25");
        VERIFY_NEAR(editor.holes()[3].yaw, -1.25, 1e-5);
        VERIFY_NEAR(editor.holes()[4].yaw, next.yaw, 1e-5);
        editor.wall()->setFocus();
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.weapon().magazine, 29);
        editor.press(Qt::Key_D);
        test::drag(editor.wall(), editor.pixel({}), editor.pixel({5.6, 1.4}));
        editor.press(Qt::Key_M);
        VERIFY_NEAR(editor.holes()[14].pitch, 2.8, 0.05);
        VERIFY_NEAR(editor.holes()[14].yaw, -0.7, 0.05);
        editor.press(Qt::Key_B);
        VERIFY_NEAR(editor.find<RecoilPreview>()->comparison()->holes.at(4).yaw, next.yaw, 1e-9);
    }

    void aDroppedTableIsPreviewedAndSolved()
    {
        const QTemporaryDir folder;
        SprayEditor editor;
        test::onNextDialog([](QWidget *dialog) {
            dialog->findChild<QComboBox *>("yawSign")->setCurrentIndex(0);
            dialog->findChild<QPushButton *>("solve")->click();
        });
        editor.dropFile(test::writeBytes(folder.filePath("rifle.csv"), "0,0\n-1,0.5\n-2,0.25\n"));
        QCOMPARE(editor.weapon().magazine, 3);
        editor.verifyHoles({{0, 0}, {1, 0.5}, {2, 0.25}});
        QCOMPARE(editor.project().find(editor.weapon().reference)->name, "rifle.csv");
    }

    void theRangeAndTheLevelCanBothBeDrawn()
    {
        SprayEditor editor;
        editor.clickButton({"firingRange"});
        QTRY_VERIFY(editor.find<FiringRange>()->isVisible());
        editor.window.showWorkspace("bounce");
        QVERIFY(!editor.find<Viewport>()->picture().isNull());
        editor.window.showWorkspace("recoil");
        QTest::keyPress(editor.find<FiringRange>(), Qt::Key_F);
        QTRY_VERIFY(editor.find<FiringRange>()->session().holes().size() > 3);
    }

    void aTableChosenUnderImportIsASprayToo()
    {
        const QTemporaryDir folder;
        SprayEditor editor;
        test::chooseInNextFileDialog(test::writeBytes(folder.filePath("rifle.csv"), "0,0\n-1,0.5\n-2,0.25\n"), [] {
            test::onNextDialog([](QWidget *dialog) { dialog->findChild<QPushButton *>("layOver")->click(); });
        });
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(editor.project().all<ReferenceSpray>().size(), 1U);
        QCOMPARE(editor.project().all<CurveAsset>().size(), 2U);
    }

    void framingSelectedHolesSpreadsThemOut()
    {
        SprayEditor editor;
        editor.find<RecoilPreview>()->selectHoles({1, 2});
        editor.wall()->setFocus();
        editor.press(Qt::Key_F);
        QVERIFY(editor.wall()->rect().contains(editor.hole(1)) && editor.wall()->rect().contains(editor.hole(2)));
        QVERIFY(QLineF(editor.hole(1), editor.hole(2)).length() > editor.wall()->height() / 3.0);
    }

    void restartsAreListedForEachFrameRate()
    {
        SprayEditor editor;
        // The pause runs from 0.08 to 0.275 s. Frames stretch it to 0.2 s at 30 and 60 a second, and leave 0.194 s at
        // 144.
        editor.type({"reset_time"}, "0.198");
        editor.document.edit({}, [](EditState &state) {
            TriggerScript script;
            script.name = "Taps";
            script.steps = "fire 2, wait 0.195, fire 2";
            state.selection = Selection::of(state.project.add(script));
        });
        const QAbstractItemModel &table = *editor.find<ResultTable>({"frameRates"})->model();
        QStringList cells;
        for (int column = 1; column <= 4; ++column)
            cells.push_back(table.index(0, column).data().toString());
        QCOMPARE(cells, QStringList({"never", "shot 3", "shot 3", "never"}));
    }

    void aSoloedSwayFillsTheTimeline()
    {
        SprayEditor editor;
        editor.document.edit({}, [&](EditState &state) {
            const AssetId sway = createAsset(state.project, AssetKind::Sway);
            state.project.update<Weapon>(editor.weapon().id, [=](Weapon &weapon) { weapon.sway = sway; });
        });
        editor.clickButton({"kicksLayer"});
        // The new sway reaches 0.0625, which the input scale makes 0.156 degrees.
        VERIFY_NEAR(editor.find<KickTimeline>()->view().topRight.y(), 0.156, 0.05);
    }

    void theKeysFollowAChangeOfWorkspace()
    {
        SprayEditor editor;
        editor.wall()->setFocus();
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.press(Qt::Key_E);
        QVERIFY(editor.find<Viewport>()->view().mode == GizmoMode::Rotate);
    }
};

REGISTER_TEST(SprayJobsTest)

} // namespace dryfire

#include "SprayJobsTest.moc"

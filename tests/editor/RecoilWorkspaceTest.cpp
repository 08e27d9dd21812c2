#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/common/NumberField.h"
#include "widgets/spray/KickTimeline.h"

#include <QLabel>
#include <QPushButton>

namespace dryfire {

class RecoilWorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void holesAndKeysSelectOneAnother()
    {
        const test::Editor editor(test::weaponProject());
        test::click(editor.wall(), editor.wall()->holePosition(2).toPoint());
        QVERIFY(editor.document.selection().keys == KeySet({{0, 1}, {1, 1}}));
        test::click(editor.patternGraph(), test::pixelOf(editor.patternGraph(), 2, 0.6));
        QCOMPARE(editor.find<RecoilPreview>()->selectedHoles(), std::vector<std::size_t>({3, 7, 9}));
        QVERIFY(!editor.document.isModified());
    }

    void theTimelineScrubsAndPlays()
    {
        test::Editor editor(test::weaponProject());
        const Playback &playback = editor.find<RecoilPreview>()->playback();
        auto *timeline = editor.find<KickTimeline>();
        const QImage whole = editor.wall()->grab().toImage();
        test::drag(timeline, test::pixelOf(timeline, 1, 1), test::pixelOf(timeline, 0.45, 1));
        VERIFY_NEAR(playback.time(), 0.45, 0.005);
        QVERIFY(editor.wall()->grab().toImage() != whole);
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(playback.isAtEnd());
        QCOMPARE(editor.wall()->grab().toImage(), whole);
    }

    void detailsAreTypedDraggedAndReset()
    {
        test::Editor editor(test::weaponProject());
        editor.type({"fire_rate"}, "900 rpm");
        VERIFY_NEAR(editor.find<RecoilPreview>()->spray().shots[3].time, 0.2, 1e-12);
        auto *rate = editor.find<NumberField>({"fire_rate"});
        test::drag(rate, {20, 10}, {40, 10});
        QCOMPARE(editor.weapon().fireRate, 1000.0);
        QCOMPARE(editor.document.history().count(), 2);

        QTest::mousePress(rate, Qt::LeftButton, {}, {20, 10});
        test::moveMouse(rate, {60, 10});
        QCOMPARE(editor.weapon().fireRate, 1200.0);
        QTest::keyClick(rate, Qt::Key_Escape);
        QTest::mouseRelease(rate, Qt::LeftButton, {}, {60, 10});
        QCOMPARE(editor.weapon().fireRate, 1000.0);

        editor.clickButton({"reset_fire_rate"});
        QCOMPARE(editor.weapon().fireRate, 600.0);
        editor.type({"kick_duration"}, "0");
        VERIFY_CONTAINS(editor.find<QLabel>({"warnings"})->text(), "replaces the sway");
    }

    void assetsAreDuplicatedSplitRenamedAndDeleted()
    {
        test::Editor editor(test::weaponProject());
        editor.clickAsset(editor.weapon().id);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        const AssetId copy = editor.project().findNamed<Weapon>("Weapon.Test_2")->id;
        QVERIFY(editor.project().find<Weapon>(copy)->pattern != editor.weapon().pattern);
        editor.document.edit({}, [&](EditState &state) {
            state.project.update<Weapon>(copy, [&](Weapon &weapon) { weapon.pattern = editor.weapon().pattern; });
        });
        auto *split = editor.find<QPushButton>({"split_pattern"});
        QTRY_VERIFY(split->isVisible());
        test::click(split, split->rect().center());
        QVERIFY(editor.project().find<Weapon>(copy)->pattern != editor.weapon().pattern);

        editor.clickAsset(copy);
        editor.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>Mine");
        editor.press(Qt::Key_Return);
        QTRY_COMPARE(editor.project().find(copy)->name, "<b>Mine");
        editor.clickAsset(copy);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.project().all<Weapon>().size(), 1U);
    }

    void aNewWeaponSpraysUpward()
    {
        const test::Editor editor({});
        editor.find<QAction>({"add_weapons"})->trigger();
        QVERIFY(editor.find<RecoilPreview>()->spray().shots.at(5).aim.pitch > 1);
    }

    void randomEditsUndoToTheStartAndRedoToTheEnd()
    {
        for (const unsigned seed : {1U, 2U, 3U, 4U}) {
            std::mt19937 random(seed);
            test::Editor editor(test::weaponProject());
            const Project start = editor.project();
            for (int step = 0; step < 150; ++step)
                editAtRandom(editor, random);
            while (editor.document.history().canRedo())
                editor.document.redo();
            const Project end = editor.project();
            QVERIFY(editor.document.history().count() > 20);
            const int steps = editor.document.history().count();
            for (int step = 0; step < steps; ++step)
                editor.press(Qt::Key_Z, Qt::ControlModifier);

            QVERIFY(editor.project() == start);
            QVERIFY(!editor.document.isModified());
            for (int step = 0; step < steps; ++step)
                editor.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY(editor.project() == end);
        }
    }

private:
    static void editAtRandom(test::Editor &editor, std::mt19937 &random)
    {
        const auto pick = [&](const auto &options) { return options[random() % std::size(options)]; };
        CurveGraph *graph = pick(std::array{editor.patternGraph(), editor.kickGraph()});
        const auto anywhere = [&] { return QPoint(int(random() % graph->width()), int(random() % graph->height())); };
        const CurveLayout layout(*graph->parent()->findChild<CurveTarget *>(), graph->view());
        const QPoint key = layout.keys.empty() ? anywhere() : pick(layout.keys).position.toPoint();
        const auto command = [&](QWidget *focus, QKeyCombination keys) {
            focus->setFocus();
            editor.press(keys.key(), keys.keyboardModifiers());
        };
        const std::vector<std::function<void()>> edits{
            [&] { test::drag(graph, key, anywhere()); },
            [&] { test::drag(graph, anywhere(), anywhere()); },
            [&] { test::drag(graph, layout.handles.empty() ? key : pick(layout.handles).tip.toPoint(), anywhere()); },
            [&] { test::drag(graph, layout.grips.empty() ? key : pick(layout.grips).position.toPoint(), anywhere()); },
            [&] {
                QTest::mouseDClick(graph, Qt::LeftButton, {}, anywhere());
                QTest::mouseRelease(graph, Qt::LeftButton);
            },
            [&] {
                command(graph,
                        pick(std::array{Qt::Key_1, Qt::Key_3, Qt::Key_5, Qt::Key_6, Qt::Key_Up, Qt::Key_Delete}));
            },
            [&] { command(graph, Qt::CTRL | pick(std::array{Qt::Key_X, Qt::Key_V, Qt::Key_W, Qt::Key_Z, Qt::Key_Y})); },
            [&] {
                editor.find<QAction>({pick(QStringList{"add_weapons", "add_curves", "add_aim_punches"})})->trigger();
            },
            [&] {
                editor.clickAsset(pick(editor.project().assets())->id);
                command(QApplication::focusWidget(),
                        pick(std::array<QKeyCombination, 2>{Qt::CTRL | Qt::Key_D, Qt::Key_Delete}));
            },
        };
        pick(edits)();
        QCoreApplication::processEvents();
    }
};

REGISTER_TEST(RecoilWorkspaceTest)

} // namespace dryfire

#include "RecoilWorkspaceTest.moc"

#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"

#include <QMenu>

namespace dryfire {

using test::pixelOf;

class CurveEditorTest : public QObject
{
    Q_OBJECT

    const CurveKey &pitchKey(std::size_t index) const { return m_editor->curve("Pattern").channels[0].keys.at(index); }
    const CurveKey &kickPeak() const { return m_editor->curve("Kick").channels[0].keys.at(1); }
    std::size_t selectedKeyCount() const { return m_editor->document.selection().keys.size(); }
    QPoint patternPixel(double time, double value) const { return pixelOf(m_pattern, time, value); }
    void selectPitchKeysOneToThree() { test::drag(m_pattern, patternPixel(0.6, 0.85), patternPixel(3.4, 0.3)); }

    std::optional<test::Editor> m_editor;
    CurveGraph *m_pattern = nullptr;
    CurveGraph *m_kick = nullptr;
    /// The value that one pixel of the pattern graph stands for.
    double m_pixel = 0;

private slots:
    void init()
    {
        m_editor.emplace(test::weaponProject());
        m_pattern = m_editor->patternGraph();
        m_kick = m_editor->kickGraph();
        m_pixel = 1 / m_pattern->view().scale().y();
    }

    void cleanup() { m_editor.reset(); }

    void draggingAKeyMovesTheHolesAtOnceAndUndoRestores()
    {
        SprayWall *wall = m_editor->wall();
        const Project before = m_editor->project();
        const QPointF firstHole = wall->holePosition(0);
        QTest::mousePress(m_pattern, Qt::LeftButton, {}, patternPixel(0, 0.4));
        const QImage picture = wall->grab().toImage();
        test::moveMouse(m_pattern, patternPixel(0.2, 0.8));

        QCOMPARE(pitchKey(0).time, 0.0F);
        VERIFY_NEAR(pitchKey(0).value, 0.8, m_pixel);
        const double height = wall->view().toData(wall->holePosition(1)).y();
        VERIFY_NEAR(height, std::tan(qDegreesToRadians(2.5 * pitchKey(0).value)), 1e-5);
        QCOMPARE(wall->holePosition(0), firstHole);
        QVERIFY(wall->grab().toImage() != picture);

        QTest::mouseRelease(m_pattern, Qt::LeftButton, {}, patternPixel(0.2, 0.8));
        QCOMPARE(m_editor->document.history().count(), 1);
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_editor->project() == before);
    }

    void escapeCancelsAndKeepsTheRedoHistory()
    {
        const Project before = m_editor->project();
        test::drag(m_pattern, patternPixel(1, 0.5), patternPixel(1, 0.9));
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mousePress(m_pattern, Qt::LeftButton, {}, patternPixel(2, 0.6));
        test::moveMouse(m_pattern, patternPixel(4, 0.1));
        QVERIFY(m_editor->project() != before);
        m_editor->press(Qt::Key_Escape);
        test::moveMouse(m_pattern, patternPixel(5, 0.1));
        QTest::mouseRelease(m_pattern, Qt::LeftButton, {}, patternPixel(5, 0.1));
        QVERIFY(m_editor->project() == before);
        m_editor->press(Qt::Key_Y, Qt::ControlModifier);
        VERIFY_NEAR(pitchKey(1).value, 0.9, m_pixel);
    }

    void shiftLocksTheAxis()
    {
        test::drag(m_kick, pixelOf(m_kick, 0.2, -1), pixelOf(m_kick, 0.5, -0.8), Qt::ShiftModifier);
        QCOMPARE(kickPeak().value, -1.0F);
        VERIFY_NEAR(kickPeak().time, 0.5, 0.005);
    }

    void boxSelectedKeysScaleAndDelete()
    {
        selectPitchKeysOneToThree();
        QCOMPARE(selectedKeyCount(), 3U);
        const QPoint grip = patternPixel(2, 0.7) - QPoint(0, 12);
        test::drag(m_pattern, grip, grip - QPoint(0, qRound(0.2 / m_pixel)));
        QCOMPARE(pitchKey(1).value, 0.5F);
        VERIFY_NEAR(pitchKey(2).value, 0.7, m_pixel);
        VERIFY_NEAR(pitchKey(3).value, 0.9, m_pixel);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(pitchKey(1).time, 4.0F);
        QCOMPARE(m_editor->project().all<Weapon>().size(), 1U);
    }

    void lockedAndHiddenChannelsAreLeftAlone()
    {
        m_editor->clickButton({"patternEditor", "lockPitch"});
        test::drag(m_pattern, patternPixel(1, 0.5), patternPixel(1, 0.9));
        QCOMPARE(pitchKey(1).value, 0.5F);
        m_editor->press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(selectedKeyCount(), 7U);
        m_editor->clickButton({"patternEditor", "showYaw"});
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(m_editor->curve("Pattern").keyCount(), 14U);
    }

    void aDoubleClickAddsAKeyThatCanBeTyped()
    {
        QTest::mouseDClick(m_kick, Qt::LeftButton, {}, pixelOf(m_kick, 0.1, -0.5));
        VERIFY_NEAR(kickPeak().time, 0.1, 0.005);
        m_editor->type({"kickEditor", "keyTime"}, "0,15");
        m_editor->type({"kickEditor", "keyValue"}, "-0.25");
        QCOMPARE(kickPeak().time, 0.15F);
        QCOMPARE(kickPeak().value, -0.25F);
        m_editor->type({"kickEditor", "keyValue"}, "lots");
        QCOMPARE(m_editor->document.history().count(), 3);
    }

    void handlesTurnBreakAndGainWeight()
    {
        const QPoint peak = pixelOf(m_kick, 0.2, -1);
        test::click(m_kick, peak);
        m_editor->press(Qt::Key_3);
        test::drag(m_kick, peak + QPoint(36, 0), peak + QPoint(40, -20));
        const QPointF scale = m_kick->view().scale();
        VERIFY_NEAR(kickPeak().leaveTangent, (20 / scale.y()) / (40 / scale.x()), 1e-3);
        QCOMPARE(kickPeak().arriveTangent, 0.0F);
        m_editor->press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(kickPeak().weightMode, WeightMode::Both);
        m_editor->press(Qt::Key_5);
        QCOMPARE(kickPeak().interpolation, Interpolation::Constant);
    }

    void copiedKeysPasteAtTheCursorAndIntoAnotherChannel()
    {
        selectPitchKeysOneToThree();
        m_editor->press(Qt::Key_C, Qt::ControlModifier);
        test::moveMouse(m_pattern, patternPixel(5.1, 0), {}, Qt::NoButton);
        m_editor->press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(pitchKey(5).value, 0.5F);
        QCOMPARE(pitchKey(7).time, 7.0F);
        m_editor->clickButton({"patternEditor", "lockPitch"});
        m_editor->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(m_editor->curve("Pattern").channels[1].keys[2].value, 0.6F);
    }

    void theMenuSetsExtrapolation()
    {
        test::onNextDialog([](QWidget *menu) {
            for (const QMenu *submenu : menu->findChildren<QMenu *>()) {
                if (submenu->title().startsWith("After"))
                    submenu->actions()[2]->trigger();
            }
            menu->close();
        });
        QTest::mouseClick(m_pattern, Qt::RightButton, {}, patternPixel(1, 0.5));
        QCOMPARE(m_editor->curve("Pattern").channels[0].after, Extrapolation::Oscillate);
        QCOMPARE(m_editor->curve("Pattern").channels[1].after, Extrapolation::Constant);
    }

    void theLoopBracketDrags()
    {
        const auto onBracket = [this](double time) { return QPoint(patternPixel(time, 0).x(), 10); };
        test::drag(m_pattern, onBracket(4), onBracket(5.2));
        QCOMPARE(m_editor->weapon().recoil.loopEnd, 5);
        test::drag(m_pattern, onBracket(3.5), onBracket(0.2));
        QCOMPARE(m_editor->weapon().recoil.loopStart, 0);
        QCOMPARE(m_editor->weapon().recoil.loopEnd, 3);
    }

    void aStartingShapeKeepsTheDirection()
    {
        m_editor->find<QMenu>({"shapes"})->actions().at(2)->trigger();
        const Rotator top = evaluateRotator(m_editor->curve("Kick"), 0.2);
        VERIFY_NEAR(top.pitch, -1, 1e-6);
        VERIFY_NEAR(top.yaw, 0.5, 1e-6);
    }

    void panZoomAndFrame()
    {
        const QPoint key = patternPixel(3, 0.7);
        const double scale = m_pattern->view().scale().x();
        QWheelEvent wheel(key, key, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(m_pattern, &wheel);
        QCOMPARE(m_pattern->view().scale().x(), scale * 1.44);
        test::drag(m_pattern, {200, 100}, {230, 80}, {}, Qt::MiddleButton);
        QVERIFY((patternPixel(3, 0.7) - key - QPoint(30, -20)).manhattanLength() <= 2);
        m_pattern->setFocus();
        m_editor->press(Qt::Key_F);
        QCOMPARE(patternPixel(3, 0.7), key);
    }
};

REGISTER_TEST(CurveEditorTest)

} // namespace dryfire

#include "CurveEditorTest.moc"

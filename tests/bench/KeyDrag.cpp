#include "core/model/KickShapes.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/editor/Editor.h"

#include <QTest>

namespace dryfire::bench {
namespace {

class PaintCounter : public QObject
{
public:
    int count = 0;

    bool eventFilter(QObject *, QEvent *event) override
    {
        count += int(event->type() == QEvent::Paint);
        return false;
    }
};

Project longWeapon()
{
    constexpr int shots = 150;
    Project project = test::weaponProject(shots, shots);
    const Weapon weapon = *project.all<Weapon>().front();
    project.update<CurveAsset>(weapon.kick,
                               [](CurveAsset &kick) { kick.curve = kickCurve(KickShape::Heavy, legacyInputScale); });
    project.update<CurveAsset>(weapon.pattern, [](CurveAsset &pattern) {
        pattern.curve = {};
        for (int shot = 0; shot <= shots; ++shot) {
            const auto time = float(shot);
            pattern.curve.channels[0].keys.push_back({time, 0.5F + time / 100 + 0.1F * std::sin(time)});
            pattern.curve.channels[1].keys.push_back({time, 0.4F * std::sin(time / 6)});
            pattern.curve.channels[2].keys.push_back({time, 0.1F * std::cos(2 * time)});
        }
    });
    return project;
}

} // namespace

Measurements measureKeyDrag()
{
    test::Editor editor(longWeapon());
    CurveGraph *graph = editor.patternGraph();
    const CurveKey key = editor.curve("Pattern").channels[0].keys[40];
    const QPoint start = test::pixelOf(graph, key.time, key.value);
    PaintCounter wallPaints;
    editor.wall()->installEventFilter(&wallPaints);
    QTest::mousePress(graph, Qt::LeftButton, {}, start);
    QCoreApplication::processEvents();

    return timeSteps("key_drag", "Key drag on 150 shots, mouse event to repainted window", 300, [&](int step) {
        const int paintsBefore = wallPaints.count;
        test::moveMouse(graph, start - QPoint(0, 5 + step % 30));
        QCoreApplication::processEvents();
        if (wallPaints.count == paintsBefore || editor.curve("Pattern").channels[0].keys[40] == key)
            qFatal("The drag did not move the key and repaint the wall.");
    });
}

Measurements measureHoleDrag()
{
    test::Editor editor(longWeapon());
    const QPoint start = editor.wall()->holePosition(40).toPoint();
    PaintCounter wallPaints;
    editor.wall()->installEventFilter(&wallPaints);
    QTest::mousePress(editor.wall(), Qt::LeftButton, {}, start);
    QCoreApplication::processEvents();

    return timeSteps("hole_drag", "Hole drag on 150 shots, with the solve and the repaint", 300, [&](int step) {
        const int paintsBefore = wallPaints.count;
        test::moveMouse(editor.wall(), start - QPoint(0, 5 + step % 30));
        QCoreApplication::processEvents();
        if (wallPaints.count == paintsBefore || !editor.document.solved())
            qFatal("The drag did not solve the pattern and repaint the wall.");
    });
}

} // namespace dryfire::bench

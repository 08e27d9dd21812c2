#include "core/formats/level/LevelReader.h"
#include "core/model/AssetEdits.h"
#include "tests/bench/Measurement.h"
#include "tests/support/editor/Editor.h"
#include "widgets/viewport/Viewport.h"

#include <QTest>

#include <iterator>

namespace dryfire::bench {

Measurements measureViewport(const QString &realMap)
{
    if (realMap.isEmpty())
        return {};
    Project project;
    LevelAsset level;
    level.name = "Map";
    level.map = realMap.toStdString();
    const AssetId levelId = project.add(level);
    const Vector start = sceneOf(project, readLevels(project, {levelId}), levelId).starts().at(0).location;
    const AssetId launcher = createAsset(project, AssetKind::Launcher);
    project.update<Launcher>(launcher, [&](Launcher &placed) {
        placed.location = toPoint(start);
        placed.level = levelId;
    });
    test::Editor editor(project);
    editor.window.showWorkspace("bounce");
    editor.document.select(Selection::of(launcher));
    QCoreApplication::processEvents();
    Viewport &view = editor.window.viewport();
    view.picture();
    view.frameSelection();
    if (view.picture().isNull())
        return {};

    const auto timeDrag = [&](const QString &key, const QString &description, QPoint from) {
        const QImage before = view.picture();
        QTest::mousePress(&view, Qt::LeftButton, {}, from);
        Measurements times = timeSteps(key, description, 40, [&](int step) {
            test::moveMouse(&view, from + QPoint(10 + 3 * step, 0));
            if (view.nextFrame() == before)
                qFatal("The drag did not change the picture.");
        });
        QTest::mouseRelease(&view, Qt::LeftButton, {}, from);
        return times;
    };
    Measurements all = timeDrag("marker_drag", "Launcher dragged on the map, to the frame with its new path",
                                view.view().camera.project(start)->toPoint());
    if (editor.project().find<Launcher>(launcher)->location == toPoint(start))
        qFatal("The drag did not move the launcher.");
    std::ranges::copy(timeDrag("camera_turn", "Camera turned on the map, to the new frame", {20, view.height() / 2}),
                      std::back_inserter(all));
    all.push_back({"camera_turn_speedup", "times as fast as a frame in full detail", all[0].value / all[2].value});
    return all;
}

} // namespace dryfire::bench

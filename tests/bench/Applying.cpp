#include "tests/bench/Measurement.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire::bench {

Measurements measureApply()
{
    constexpr int curveCount = 100;
    const VectorCurve pattern = test::weaponProject(60).findNamed<CurveAsset>("Pattern")->curve;
    test::LinkedProject game;
    for (int index = 0; index < curveCount; ++index) {
        const QString name = QString("CV%1").arg(index);
        test::writeBytes(game.file(name), test::UassetBuilder({}, "/Game/" + name).curveVector(pattern));
    }
    game.import();
    for (int index = 0; index < curveCount; ++index)
        test::setKey(game.project, "CV" + std::to_string(index), 30, 9);
    test::require(saveProject(game.project, {game.path}));
    const OpenedProject opened = openProject(game.path).value();

    const double seconds = secondsOf([&] {
        const LinkedGame linked = LinkedGame::of(opened.project).value();
        if (applyToGame(planApply(opened.project, linked), opened, linked).value().gameFiles.size() != curveCount)
            qFatal("The apply did not write every curve.");
    });
    return {{"apply_100_curves_ms", "ms to apply 100 changed curves, with backups and the project", seconds * 1000}};
}

} // namespace dryfire::bench

// Takes the manual's pictures by doing what its pages describe. scripts/screenshots runs it.

#include "app/editor/ProjectFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/WeaponCurves.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/editor/Editor.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/game/GamePanel.h"

#include <QTabWidget>
#include <QTest>

namespace dryfire {
namespace {

void save(test::Editor &editor, const QString &name)
{
    constexpr int settlingMilliseconds = 1000;
    QTest::qWait(settlingMilliseconds);
    editor.window.balance().finish();
    if (!editor.window.picture().save(name + ".png"))
        qFatal("The picture %s could not be saved.", qPrintable(name));
}

void dragTwelfthHole(const test::Editor &editor)
{
    const QPoint hole = editor.wall()->holePosition(11).toPoint();
    test::drag(editor.wall(), hole, hole - QPoint(45, 0));
}

void pictureTheWorkspaces(const Project &example)
{
    for (const char *workspace : {"recoil", "bounce", "climb", "squad", "balance", "audit"}) {
        test::Editor editor(example, {1600, 940});
        editor.window.showWorkspace(workspace);
        save(editor, workspace);
    }
}

void pictureTheWalkThroughs(const Project &example)
{
    test::Editor editor(example);
    dragTwelfthHole(editor);
    save(editor, "first-drag");
    editor.window.showWorkspace("audit");
    editor.find<AuditPreview>()->finishAudit();
    // The view frames the whole level when it is first drawn.
    editor.window.picture();
    editor.press(Qt::Key_F8);
    editor.press(Qt::Key_F8);
    save(editor, "first-finding");
}

/// The tests' small game gets the example's carbine, so that it has a spray worth looking at.
void pictureAnEditOfAGame(const Project &example)
{
    test::LinkedProject game;
    test::addShooterAssets(game.root);
    game.import();
    const Weapon &carbine = *example.findNamed<Weapon>("Weapon.Carbine");
    for (const auto slot : {&WeaponData::pattern, &WeaponData::kick}) {
        game.project.update<CurveAsset>(game.weapon().*slot, [&](CurveAsset &curve) {
            curve.curve = example.find<CurveAsset>(carbine.*slot)->curve;
        });
    }
    game.editRifle([&](Weapon &rifle) { rifle.recoil = carbine.recoil; });
    giveOwnCopy(game.project, game.weapon("Weapon.Pistol").id, game.weapon().pattern);
    game.apply().value();

    test::Editor editor({});
    editor.window.files().open(game.path);
    editor.clickAsset(editor.project().findNamed<Weapon>("Weapon.Rifle")->id);
    dragTwelfthHole(editor);
    editor.find<QTabWidget>()->setCurrentWidget(editor.find<GamePanel>());
    save(editor, "first-apply");
}

} // namespace
} // namespace dryfire

int main(int argc, char **argv)
{
    using namespace dryfire;
    QApplication application(argc, argv);
    const QTemporaryDir settings;
    test::prepareApplication(application, settings.path());
    try {
        const Project example = loadProject(":/example.dryfire").value();
        pictureTheWorkspaces(example);
        pictureTheWalkThroughs(example);
        pictureAnEditOfAGame(example);
    } catch (const std::exception &error) {
        qFatal("The pictures could not be taken: %s", error.what());
    }
}

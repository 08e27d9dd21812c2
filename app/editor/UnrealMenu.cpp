#include "app/editor/UnrealMenu.h"

#include "app/editor/MainWindow.h"
#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/game/MapCheckDialog.h"
#include "widgets/game/UnrealStatus.h"
#include "widgets/viewport/Viewport.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QStatusBar>

namespace dryfire {

namespace {

/// It is what was right-clicked, the chosen finding or hit, the selected marker, or else the view itself.
UnrealSpot spotToShow(const MainWindow &window)
{
    const Viewport &viewport = window.viewport();
    const Scene &scene = window.level().scene();
    const Camera &camera = viewport.view().camera;
    if (const std::optional<Hit> hit = viewport.hitUnderMenu())
        return UnrealSpot::lookingAt(scene, hit->location, camera.facing, hit->object);
    if (const std::optional<UnrealSpot> chosen = viewport.preview()->chosenSpot())
        return *chosen;
    if (const Asset *marker = scene.project.find(window.level().document().selection().current()); placementOf(marker))
        return UnrealSpot::lookingAt(scene, pivotOf(scene, *marker), camera.facing, ObjectId::None);
    return {camera.eye(), camera.facing};
}

void showSpotInUnreal(MainWindow &window)
{
    const Scene scene = window.level().scene();
    const UnrealSpot spot = spotToShow(window);
    if (scene.level->map && RunningEditor::allOf(toQString(settingsOf(scene.project).gameFolder)).empty()) {
        QGuiApplication::clipboard()->setText(toQString(spot.consoleCommand()));
        return showHint(
            &window,
            MainWindow::tr("Unreal is not connected, so a BugItGo line was copied. Paste it into Unreal's console."));
    }
    const Result<std::string> shown =
        waitFor<std::string>(&window, MainWindow::tr("Waiting for Unreal…"),
                             [&](const Progress &progress) { return showInUnreal(scene, spot, {}, progress); });
    if (shown)
        showHint(&window, toQString(*shown));
    else
        showError(&window, MainWindow::tr("Unreal cannot show it"), shown.error());
}

} // namespace

void addUnrealMenu(MainWindow &window)
{
    auto *status = new UnrealStatus(window.level().document());
    window.statusBar()->addPermanentWidget(status);
    QMenu *menu = window.menuBar()->addMenu(MainWindow::tr("&Unreal"));
    menu->addAction(makeAction(&window, {MainWindow::tr("&Connect to Unreal…"), {}, {}, "connect"},
                               [status] { status->offerHelper(); }));
    menu->addSeparator();
    QAction *show = makeAction(&window, {MainWindow::tr("&Show in Unreal"), {}, Qt::CTRL | Qt::Key_U, "showInUnreal"},
                               [&window] { showSpotInUnreal(window); });
    QAction *check = makeAction(&window, {MainWindow::tr("Check this &map"), {}, {}, "checkMap"},
                                [&window] { checkMapAgainstUnreal(*window.viewport().preview(), &window); });
    menu->addActions({show, check, window.findChild<QAction *>("recordGame")});
    QObject::connect(&window.audit(), &ScenePreview::wantedInUnreal, show, &QAction::trigger);
    QObject::connect(&window.viewport(), &Viewport::menuWanted, show,
                     [show](QMenu &context) { context.addAction(show); });
    QObject::connect(&window, &MainWindow::workspaceChanged, menu, [=, &window] {
        for (QAction *action : {show, check})
            action->setEnabled(window.viewport().preview() != nullptr);
    });
}

} // namespace dryfire

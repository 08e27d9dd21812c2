#include "app/editor/Menus.h"

#include "app/editor/GameExchange.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Manual.h"
#include "app/editor/PatchNotesDialog.h"
#include "app/editor/ProjectFiles.h"
#include "app/editor/Review.h"
#include "app/editor/ShapeClipboard.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"
#include "widgets/game/GameActions.h"
#include "widgets/panels/AssetsPanel.h"
#include "widgets/viewport/Viewport.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace dryfire {

void addFileMenu(MainWindow &window, QToolBar *toolBar)
{
    QMenu *menu = window.menuBar()->addMenu(MainWindow::tr("&File"));
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &run) {
        QAction *action = makeAction(&window, spec, run);
        menu->addAction(action);
        if (!spec.icon.isEmpty())
            toolBar->addAction(action);
        return action;
    };
    const auto addLabelled = [&](const QString &label, const ActionSpec &spec, const std::function<void()> &run) {
        QAction *action = add(spec, run);
        action->setIconText(label);
        qobject_cast<QToolButton *>(toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    add({MainWindow::tr("&New"), "new", QKeySequence::New, "new"}, [&window] { window.files().newProject(); });
    add({MainWindow::tr("&Open…"), "open", QKeySequence::Open}, [&window] { window.files().askAndOpen(); });
    QMenu *recent = menu->addMenu(MainWindow::tr("Open &recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &window] { window.files().fillRecentMenu(*recent); });
    add({MainWindow::tr("Open the e&xample")}, [&window] { window.files().openExample(); });
    menu->addSeparator();
    add({MainWindow::tr("&Save"), "save", QKeySequence::Save}, [&window] { window.files().save(); });
    add({MainWindow::tr("Save &as…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [&window] { window.files().askAndSaveAs(); });
    menu->addSeparator();
    toolBar->addSeparator();
    addLabelled(MainWindow::tr("Open game"),
                {MainWindow::tr("Open ga&me…"), "import", Qt::CTRL | Qt::SHIFT | Qt::Key_O, "openGame"},
                [&window] { window.exchange().askAndOpenGame(); });
    add({MainWindow::tr("Import a &Content folder…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_I},
        [&window] { window.exchange().askAndImportFolder(); });
    add({MainWindow::tr("&Import files…"), {}, Qt::CTRL | Qt::Key_I},
        [&window] { window.takeFiles(window.exchange().askForFiles()); });
    add({MainWindow::tr("Confirm the game's &weapons…"), {}, {}, "confirmWeapons"},
        [&window] { window.exchange().confirmWeapons(); });
    addLabelled(MainWindow::tr("Apply to game"),
                {MainWindow::tr("A&pply to game"), "apply", Qt::CTRL | Qt::Key_G, "applyToGame"},
                [&window] { window.game().apply(); });
    add({MainWindow::tr("Res&tore the last apply…")}, [&window] { window.game().restore(); });
    addLabelled(MainWindow::tr("Export"), {MainWindow::tr("&Export…"), "export", Qt::CTRL | Qt::Key_E},
                [&window] { window.exchange().askAndExport(); });
    add({MainWindow::tr("Export a&gain"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [&window] { window.exchange().exportAgain(); });
    add({MainWindow::tr("Patch notes…"), {}, {}, "patchNotes"},
        [&window] { PatchNotesDialog(window.level().document(), &window).exec(); });
    add({MainWindow::tr("Re&view…"), {}, {}, "review"}, [&window] { askAndWriteReview(window); });
    menu->addSeparator();
    add({MainWindow::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [&window] { window.close(); });
}

void addEditMenu(MainWindow &window, QToolBar *toolBar, AssetsPanel &assets, Viewport &viewport)
{
    Document &document = window.level().document();
    QAction *undo =
        makeAction(&window, {MainWindow::tr("Undo"), "undo", QKeySequence::Undo}, [&document] { document.undo(); });
    QAction *redo =
        makeAction(&window, {MainWindow::tr("Redo"), "redo", Qt::CTRL | Qt::Key_Y}, [&document] { document.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    const auto refresh = [=, &history = document.history()] {
        undo->setEnabled(history.canUndo());
        undo->setText(MainWindow::tr("Undo %1").arg(history.undoText().toLower()));
        redo->setEnabled(history.canRedo());
        redo->setText(MainWindow::tr("Redo %1").arg(history.redoText().toLower()));
    };
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &window, refresh);
    refresh();

    QMenu *menu = window.menuBar()->addMenu(MainWindow::tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(assets.assetActions());
    QAction *copy =
        makeAction(&viewport, {MainWindow::tr("Copy shapes"), {}, QKeySequence::Copy, "copyShapes"}, [&window] {
            const int count = copySelectedShapes(window.level());
            showHint(&window,
                     count > 0 ? MainWindow::tr("Copied. Ctrl+V pastes in the same place, in any level.")
                               : MainWindow::tr("Select shapes to copy."));
        });
    QAction *paste = makeAction(
        &viewport, {MainWindow::tr("Paste shapes or Unreal's actors"), {}, QKeySequence::Paste, "pasteActors"},
        [&window] {
            if (!pasteShapes(window.level()))
                window.exchange().pasteActors();
        });
    menu->addActions({copy, paste});
    assets.addActions({copy, paste});
    viewport.addActions(assets.assetActions());
    toolBar->addSeparator();
    toolBar->addActions({undo, redo});
}

void addHelpMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(MainWindow::tr("&Help"));
    menu->addAction(makeAction(&window, {MainWindow::tr("This &workspace"), {}, Qt::Key_F1},
                               [&window] { showManualPage(&window, "docs/" + window.workspaceKey() + ".md"); }));
    const auto addPage = [&](const ActionSpec &spec, const QString &page) {
        menu->addAction(makeAction(&window, spec, [&window, page] { showManualPage(&window, page); }));
    };
    addPage({MainWindow::tr("&Shortcuts"), {}, Qt::CTRL | Qt::Key_F1}, "docs/shortcuts.md");
    menu->addSeparator();
    addPage({MainWindow::tr("Walk-through: your first w&eapon")}, "docs/first-weapon.md");
    addPage({MainWindow::tr("Walk-through: your first &review")}, "docs/first-review.md");
    addPage({MainWindow::tr("&Glossary")}, "docs/glossary.md");
    addPage({MainWindow::tr("&Manual")}, "README.md");
}

} // namespace dryfire

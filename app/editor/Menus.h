#pragma once

#include <QMainWindow>

namespace dryfire {

class AssetsPanel;
class MainWindow;
class Viewport;

// Each adds a menu, and its commonest commands to the toolbar.
void addFileMenu(MainWindow &window, QToolBar *toolBar);
/// Also lets the Assets panel and the 3D view take each other's commands.
void addEditMenu(MainWindow &window, QToolBar *toolBar, AssetsPanel &assets, Viewport &viewport);
void addHelpMenu(MainWindow &window);

} // namespace dryfire

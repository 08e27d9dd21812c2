#pragma once

#include <QString>

namespace dryfire {

class MainWindow;

// Where a designer was looking is no part of a project, so it is kept in their own settings, under the project's path.

/// Stores the workspace, the level, the camera and the cut. It does nothing for a project that has no file.
void rememberView(const MainWindow &window);
void recallView(MainWindow &window);

} // namespace dryfire

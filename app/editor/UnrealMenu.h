#pragma once

namespace dryfire {

class MainWindow;

/// Adds the commands that talk to a running Unreal editor, and its state in the status bar.
void addUnrealMenu(MainWindow &window);

} // namespace dryfire

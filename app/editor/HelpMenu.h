#pragma once

class QMainWindow;

namespace dryfire {

/// Shows pages of the manual, which are built in.
void addHelpMenu(QMainWindow &window);

} // namespace dryfire

#pragma once

#include <QString>

class QWidget;

namespace dryfire {

/// Shows what the helper adds to a game, and installs, updates or removes it.
void askToConnect(const QString &gameFolder, QWidget *parent);

} // namespace dryfire

#pragma once

#include <QList>

class QAction;
class QMenu;

namespace dryfire {

class RecoilPreview;
class TransportBar;

/// The choice of a trigger script, and a switch for each layer.
void addTriggerControls(TransportBar &bar, RecoilPreview &preview);
/// Offers to put a hit into the script on show, or into a new one.
void addHitActions(QMenu &menu, RecoilPreview &preview, double time);

} // namespace dryfire

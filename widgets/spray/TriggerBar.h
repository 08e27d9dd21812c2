#pragma once

#include <QList>

class QAction;
class QMenu;

namespace dryfire {

class RecoilPreview;
struct DueHit;
class TransportBar;

/// The choice of a trigger script, and a switch for each layer.
void addTriggerControls(TransportBar &bar, RecoilPreview &preview);
/// Offers to put a hit into the script on show, or into a new one.
void addHitActions(QMenu &menu, RecoilPreview &preview, double time);

/// Offers the sides that one of the script's hits can come from.
void addHitSideActions(QMenu &menu, RecoilPreview &preview, const DueHit &hit);

} // namespace dryfire

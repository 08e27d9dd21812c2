#pragma once

class QAction;

namespace dryfire {

class AuditPreview;
class BalanceSession;
class ScenePreview;
class Viewport;

QAction *makeRulerAction(AuditPreview &preview, Viewport &viewport);
QAction *makeWalkAction(AuditPreview &preview, Viewport &viewport);
/// It asks for a spot from which to look at the squads.
QAction *makeLookoutAction(ScenePreview &preview, Viewport &viewport);
/// Keeps Balance supplied with the ranges of the level that was last audited.
void shareRanges(AuditPreview &preview, BalanceSession &balance);

} // namespace dryfire

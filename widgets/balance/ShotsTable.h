#pragma once

class QWidget;

namespace dryfire {

class BalanceSession;

/// Each weapon's shots to kill, for body and head, at round distances and with the distances at which they change.
QWidget *makeShotsToKillTable(BalanceSession &session);

} // namespace dryfire

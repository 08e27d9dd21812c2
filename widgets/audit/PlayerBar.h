#pragma once

class QWidget;

namespace dryfire {

class LevelSession;

/// One line that says who plays the level and how they move, with a choice of another player.
QWidget *makePlayerBar(LevelSession &level);

} // namespace dryfire

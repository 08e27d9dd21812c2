#pragma once

class QWidget;

namespace dryfire {

class LevelSession;

/// Lists the level's starts, for the designer to give each a team.
void askForTeams(LevelSession &level, QWidget *parent);

} // namespace dryfire

#pragma once

#include "core/mechanics/Collision.h"

class QMenu;

namespace dryfire {

class LevelSession;

/// Adds commands that leave out the part of a mesh file that was hit, or one of its materials.
void addLeaveOutActions(QMenu &menu, LevelSession &level, ObjectId object);

} // namespace dryfire

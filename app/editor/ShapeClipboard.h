#pragma once

#include <QString>

namespace dryfire {

class LevelSession;

// Shapes go to the clipboard as the text of a project that holds only them, so they can be pasted into any level of any
// project.

/// Returns how many of the selected assets were shapes, and so were copied.
int copySelectedShapes(const LevelSession &level);
/// Adds the clipboard's shapes to the current level, where they stood, and selects them. Returns false if it holds
/// none.
bool pasteShapes(const LevelSession &level);

} // namespace dryfire

#pragma once

#include "core/unreal/map/MapDraft.h"

namespace dryfire::unreal {

/// The defaults of the Blueprint that a player controls in a map, or nothing if no file tells. It throws FileException.
Object pawnOf(MapDraft &draft, const Object &worldSettings);

} // namespace dryfire::unreal

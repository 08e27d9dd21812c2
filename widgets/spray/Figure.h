#pragma once

#include <QPainterPath>

namespace dryfire {

/// A standing person 180 cm tall with a 45 cm wide torso. Centimetres, Y up, with the origin on the chest.
const QPainterPath &figureOutline();

} // namespace dryfire
